import asc from 'assemblyscript/asc';

/** The compiler's files, by their ending. */
export async function compile(entry: string): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  const { error } = await asc.main([entry, '--config', 'asconfig.json', '--bindings', 'raw'], {
    stderr: process.stderr,
    writeFile: (name, contents) => void files.set(name.slice(name.indexOf('.')), contents),
  });
  if (error) throw error;
  return files;
}
