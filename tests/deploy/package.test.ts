import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { output, programPath, ROOT } from '../../scripts/programs.ts';
import { bundleOf, install, pack } from '../runtimes/package.ts';
import { describeWith, suiteFolder } from './needing.ts';

const SAMPLE = join(ROOT, 'samples/good.png');
const ENTRIES = Object.keys(manifest.exports).filter((path) => manifest.exports[path].types);

function evaluate(folder, code) {
  writeFileSync(join(folder, 'main.js'), `import { readFileSync } from 'node:fs';\n${code}`);
  return output(process.execPath, ['main.js'], folder).trim();
}

function expectCommandAndImport(folder) {
  const row = JSON.parse(output(join(folder, 'node_modules/.bin/ridgescore'), [SAMPLE, '--format', 'jsonl'], folder));
  const code = `import { createScorer } from 'ridgescore';
    import { decode } from 'ridgescore/decode';
    const [image] = await decode(readFileSync(${JSON.stringify(SAMPLE)}));
    console.log((await createScorer()).assess(image).score);`;
  expect(row).toMatchObject({ accept: true, score: Number(evaluate(folder, code)) });
}

const project = suiteFolder();
let tarball = null;
beforeAll(() => {
  tarball = pack(project);
  install(project, tarball);
});

describe('the packed package', () => {
  it('has a command and an import that agree', () => expectCommandAndImport(project));

  it('takes a model by name or as JSON in Node', () => {
    const code = `import { createScorer } from 'ridgescore';
      const { file } = (await createScorer({ model: 'xie2010' })).model;
      console.log(file.name, (await createScorer({ model: { ...file, name: 'mine' } })).model.file.name);`;
    expect(evaluate(project, code)).toBe('xie2010 mine');
  });

  it("runs on the caller's module where nothing may be compiled", () => {
    const code = `import { createScorer } from 'ridgescore';
      import { decode } from 'ridgescore/decode';
      const wasm = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve('ridgescore/kernels.wasm'))));
      WebAssembly.compile = undefined;
      const [image] = await decode(readFileSync(${JSON.stringify(SAMPLE)}), { wasm });
      console.log((await createScorer({ wasm })).assess(image).accept);`;
    expect(evaluate(project, code)).toBe('true');
  });

  it('has types for every entry that need no other package', () => {
    const imports = ENTRIES.map((path, i) => `export * as entry${i} from 'ridgescore${path.slice(1)}';`);
    writeFileSync(join(project, 'all.ts'), imports.join('\n'));
    expect(
      output(join(ROOT, 'node_modules/.bin/tsc'), ['--noEmit', '--strict', '--module', 'nodenext', 'all.ts'], project),
    ).toBe('');
    expect(evaluate(project, `${imports.join('\n')} console.log('loaded');`)).toBe('loaded');
  });

  it("bundles its core into 50 KB gzipped, without the papers' models or a codec", () => {
    const { text, gzippedBytes } = bundleOf('ridgescore', project);
    expect(gzippedBytes).toBeLessThanOrEqual(50_000);
    expect(text.match(/supportVectors|IHDR|node:\w+/)?.[0]).toBeUndefined();
  });

  it.each(['node', 'browser'])('holds the binary once for %s', (target) => {
    const folder = join(project, 'node_modules/ridgescore/dist', target);
    const binary = readFileSync(join(ROOT, 'build/kernels.wasm'), 'hex');
    expect(
      readdirSync(folder).filter((file) => readFileSync(join(folder, file), 'utf8').includes(binary)),
    ).toHaveLength(1);
  });

  it.each(['node', 'browser'])('loads its core from one file for %s', (target) => {
    const entry = readFileSync(join(project, 'node_modules/ridgescore/dist', target, 'index.js'), 'utf8');
    expect(new Set(entry.match(/chunk-\w+/g)).size).toBe(1);
  });

  it('keeps the whole licence of all that it bundles', () => {
    const notices = readFileSync(join(project, 'node_modules/ridgescore/dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
    const [, ...sections] = notices.split(/\n\n-{80}\n\n(?=\S+ \d+\.\d+\.\d+ \()/);
    const byName = Object.fromEntries(sections.map((text) => [text.split(' ', 1), text]));
    expect(Object.keys(byName)).toEqual(expect.arrayContaining(['valibot', 'ml-svm', 'comlink', 'assemblyscript']));
    for (const text of sections) expect(text).toMatch(/as.is\W[\s\S]*warrant/i);
    expect(byName['@cornerstonejs/codec-openjpeg']).toMatch(/PATCHED[\s\S]*Louvain[\s\S]*in binary form must/);
    expect(byName.pako).toContain('Mark Adler');
  });

  it('holds the samples, and every file that its pages link to', () => {
    const root = join(project, 'node_modules/ridgescore');
    expect(output(join(project, 'node_modules/.bin/ridgescore'), ['samples'], root)).toContain('samples/good.png');
    const pages = readdirSync(root, { recursive: true }).filter((name) => /^(?!node_modules).*\.md$/.test(name));
    expect(pages).toEqual(expect.arrayContaining(['README.md', 'CHANGELOG.md', 'docs/library.md']));
    for (const page of pages) {
      const links = [...readFileSync(join(root, page), 'utf8').matchAll(/\]\((?!\w+:)([\w./-]+)[#)]/g)];
      expect(links.map(([, path]) => join(page, '..', path)).filter((path) => !existsSync(join(root, path)))).toEqual(
        [],
      );
    }
  });
});

describeWith(['publint', 'attw'], 'the package as published', () => {
  const clone = suiteFolder();

  it('passes publint', () =>
    expect(output(programPath('publint'), ['run', tarball, '--strict'])).toContain('All good'));

  it('passes arethetypeswrong', () => {
    const args = [tarball, '--profile', 'esm-only', '--no-definitely-typed', '--entrypoints', ...ENTRIES];
    expect(output(programPath('attw'), args)).toContain('🟢');
  });

  it('installs from a git URL', () => {
    install(clone, `git+${pathToFileURL(ROOT)}#${output('git', ['rev-parse', 'HEAD']).trim()}`);
    expectCommandAndImport(clone);
  });
});
