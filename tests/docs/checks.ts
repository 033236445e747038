/** What can be checked of an example without running it. */
import { spawnSync } from 'node:child_process';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, transformSync } from 'esbuild';
import { expect } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };

export function checkShell(code, folder) {
  expect(spawnSync('bash', ['-n'], { input: code, encoding: 'utf8' }).stderr).toBe('');
  for (const [, script] of code.matchAll(/npm run (?:-s )?([\w:-]+)/g))
    expect(manifest.scripts).toHaveProperty([script]);
  for (const [, first, rest] of code.replaceAll('\\\n', ' ').matchAll(/(?:^|[ /])ridgescore +([a-z]*)([^|&;#\n]*)/gm)) {
    const { stdout } = folder.run(`ridgescore ${first} --help`);
    for (const [option] of rest.matchAll(/(?<!\S)--?[a-z][\w-]*/g))
      expect(stdout).toMatch(new RegExp(` ${option}[ ,]`));
  }
}

export function checkHtml(code, packagePath) {
  for (const [, attributes, script] of code.matchAll(/<script([^>]*)>([\s\S]*?)<\/script>/g)) {
    transformSync(script, { loader: attributes.includes('importmap') ? 'json' : 'js' });
  }
  for (const [, path] of code.matchAll(/ridgescore(?:@[\w.]+)?\/((?:dist|build)\/[\w./-]+)/g)) {
    expect(existsSync(join(packagePath, path)), path).toBe(true);
  }
}

/** Fails on an import that the runtime lacks, such as `node:fs` in a browser. */
export function checkBundle(folder, file, runtime) {
  return build({
    entryPoints: [join(folder, file)],
    bundle: true,
    write: false,
    format: 'esm',
    platform: runtime === 'node' ? 'node' : 'browser',
    conditions: [runtime],
    external: ['*.wasm', '*.wasm?module'],
    logLevel: 'silent',
  });
}

/** JavaScript is held to the types too, but not strictly, since it cannot assert that an element exists. */
export function checkTypes(folder, examples) {
  writeFileSync(
    join(folder.path, 'wasm.d.ts'),
    "declare module '*.wasm' { const module: WebAssembly.Module; export default module; }",
  );
  for (const language of new Set(examples.map((example) => example.language))) {
    const files = examples.filter((example) => example.language === language).map(({ file }) => file);
    const compilerOptions = {
      target: 'es2026',
      module: 'nodenext',
      moduleDetection: 'force',
      types: ['node'],
      strict: language === 'ts',
      // What a user copies must compile under what `tsc --init` turns on.
      noUncheckedIndexedAccess: language === 'ts',
      checkJs: true,
      noEmit: true,
      skipLibCheck: true,
    };
    writeFileSync(join(folder.path, 'check.json'), JSON.stringify({ compilerOptions, files: [...files, 'wasm.d.ts'] }));
    const { stdout, stderr, status } = folder.run('tsc -p check.json');
    expect(status, stdout + stderr).toBe(0);
  }
}
