import { readdirSync, readFileSync } from 'node:fs';

/** The built demo page's files, by name. The kiosk build puts their text in place of this module. */
export function demoFiles(): Record<string, string> {
  const folder = new URL('dist/demo/', import.meta.resolve('ridgescore/package.json'));
  return Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(new URL(name, folder), 'utf8')]));
}
