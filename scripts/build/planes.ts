import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Plugin, transformSync } from 'esbuild';

const SOURCE = 'assembly/ridge/plane.ts';

/** The kernels' enum `Plane` as a module of plain values, since Node runs no TypeScript that has an enum. */
export async function planesModule(): Promise<string> {
  const { code } = transformSync(readFileSync(SOURCE, 'utf8'), { loader: 'ts' });
  const { Plane } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const members = Object.entries(Plane).flatMap(([name, value]) =>
    typeof value === 'number' ? `  ${name}: ${value},\n` : [],
  );
  return `/** Each is described in ${SOURCE}. */
export const Plane = {\n${members.join('')}} as const;
export type Plane = (typeof Plane)[keyof typeof Plane];\n`;
}

/** A bundle takes the enum itself, whose members become plain numbers. Their names would cost a page 600 bytes. */
export const inlinedPlanes: Plugin = {
  name: 'inlined-planes',
  setup(bundler): void {
    bundler.onResolve({ filter: /build\/plane\.ts$/ }, () => ({ path: resolve(SOURCE) }));
  },
};
