/**
 * Runs the fenced examples of README.md and docs/. One page alone: `npx vitest run tests/docs -t command.md`.
 *
 * Each page gets a scratch folder with `samples/`, `examples/`, and the built package in `node_modules`, and has
 * `ridgescore` on its PATH. Its examples run there in order, so a later one may use the files of an earlier one.
 *
 *   ts, js        A whole program, run by Node. `ts` is also type-checked, strictly, against the package's types.
 *   sh            Run by bash, where every command must succeed. `npm install` and `npm ci` do nothing, `npm test`
 *                 and `npm run` only check that the script exists, and `npx` runs installed programs only.
 *   json          Must parse.
 *   html          Its inline scripts must parse, and each file of the package that it names must exist.
 *   text, csv     Output, data or mere syntax.
 *
 * Words after the language change that:
 *
 *   status=3      It must end with this status.
 *   file=NAME     It is also saved under this name, for later examples.
 *   server        It must print a URL on this machine and answer there. It runs until the page's last example is over.
 *   browser, edge A `ts` or `js` example for that runtime: type-checked, and bundled with that runtime's exports.
 *   needs=deno    It runs only where that program is on PATH.
 *   shared        It needs RIDGESCORE_DATA or NBIS, and may take minutes. It runs only with RIDGESCORE_DOCS=all.
 *   manual        It would deploy, download or build in a checkout, so it never runs.
 *
 * An example that does not run says so, and its syntax, npm scripts and `ridgescore` options are still checked.
 */
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { checkBundle, checkHtml, checkShell, checkTypes } from './docs/checks.ts';
import { examplesOf } from './docs/examples.ts';
import { installPackage, isOnPath, ROOT } from './docs/installation.ts';
import { SHARED } from './support/shared.ts';

const pages = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true }).map((name) => `docs/${name}`),
].filter((page) => page.endsWith('.md') && existsSync(join(ROOT, page)));

function reasonNotToRun({ manual, shared, needs }) {
  if (manual) return 'it is marked manual';
  if (shared && !existsSync(SHARED)) return 'RIDGESCORE_DATA names no folder';
  if (shared && process.env.RIDGESCORE_DOCS !== 'all') return 'RIDGESCORE_DOCS=all is not set';
  if (needs && !isOnPath(needs)) return `${needs} is not on PATH`;
}

let installation = null;
beforeAll(() => {
  installation = installPackage();
  return installation.remove;
});

describe.each(pages)('%s', (page) => {
  const examples = examplesOf(readFileSync(join(ROOT, page), 'utf8'));
  let folder = null;
  beforeAll(() => {
    folder = installation.openFolder();
  });
  afterAll(() => folder.stopServers());

  async function exercise({ language, code, file, line, flags }) {
    writeFileSync(join(folder.path, file), code);
    if (language === 'text' || language === 'csv') return;
    if (language === 'json') return JSON.parse(code);
    if (language === 'html') return checkHtml(code, installation.packagePath);
    if (flags.browser || flags.edge) return checkBundle(folder.path, file, flags.edge ? 'workerd' : 'browser');
    const reason = reasonNotToRun(flags);
    if (reason) {
      process.stderr.write(`Checked but did not run ${page}:${line}: ${reason}.\n`);
      return language === 'sh' ? checkShell(code, folder) : checkBundle(folder.path, file, 'node');
    }
    const command = language === 'sh' ? code : `node ${file}`;
    if (flags.server) return expect((await fetch(await folder.startServer(command))).status).toBeLessThan(500);
    const { status, stdout, stderr } = folder.run(command);
    expect(status, `${code}\n${stdout}${stderr}`).toBe(Number(flags.status ?? 0));
  }

  for (const example of examples) {
    if (example.language === 'text' && !example.flags.file) continue;
    it(`line ${example.line}`, () => exercise(example), example.flags.shared ? 1_800_000 : undefined);
  }

  const typed = examples.filter(({ language, flags }) => language === 'ts' || flags.browser || flags.edge);
  if (typed.length > 0) it('has examples that fit the types', () => checkTypes(folder, typed));

  it('links to files that exist', () => {
    const links = readFileSync(join(ROOT, page), 'utf8').matchAll(/\]\((?!\w+:)([\w./-]+)[#)]/g);
    expect([...links].map(([, path]) => path).filter((path) => !existsSync(join(ROOT, page, '..', path)))).toEqual([]);
  });
});
