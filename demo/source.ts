import { Budget } from '../src/decode/limits.ts';
import { counted } from '../src/display/figures.ts';

/** A sample, a chosen file or pasted text. */
export interface Source {
  name: string;
  /** Its bytes, or their base64. A file is read once, so that it may then change on disk. */
  read(): Promise<ArrayBuffer | string>;
}

export function nameOfFiles(sources: Source[]): string {
  return sources.length === 1 ? sources[0].name : counted(sources.length, 'file');
}

export function textSource(name: string, base64: string): Source {
  return { name, read: async () => base64 };
}

export function fileSource(file: File): Source {
  let bytes: Promise<ArrayBuffer> | undefined;
  async function read(): Promise<ArrayBuffer> {
    new Budget().checkBytes(file.size);
    bytes ??= file.arrayBuffer().catch(() => {
      throw new Error('expected a file, but got a folder, or a file that has since been moved or changed');
    });
    return bytes;
  }
  return { name: file.name, read };
}
