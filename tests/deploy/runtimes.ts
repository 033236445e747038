/** Each way of running probe.js, in a `folder` that has it, the package and input.json. Each gives the probe's answer. */
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { build } from 'esbuild';
import { output, programPath, ROOT } from '../../scripts/programs.ts';
import { startWorker } from '../runtimes/workerd.ts';

const inputOf = (folder) => readFileSync(join(folder, 'input.json'), 'utf8');

export function inProcess(folder, program, ...args) {
  const main = `import { readFileSync, writeFileSync } from 'node:fs';
    import { probe } from './probe.js';
    writeFileSync('answer.json', JSON.stringify(await probe(JSON.parse(readFileSync('input.json', 'utf8')))));`;
  writeFileSync(join(folder, 'main.js'), main);
  writeFileSync(join(folder, 'answer.json'), '');
  output(program, [...args, 'main.js'], folder);
  return JSON.parse(readFileSync(join(folder, 'answer.json'), 'utf8'));
}

export const inDeno = (folder) =>
  inProcess(folder, programPath('deno'), 'run', '--cached-only', '--allow-read=.', '--allow-write=.');

export const inBun = (folder) => inProcess(folder, programPath('bun'), '--no-install');

export async function inWorkerd(folder) {
  const main = `import { probe } from './probe.js';
    export default { fetch: async (request) => Response.json(await probe(await request.json())) };`;
  writeFileSync(join(folder, 'probe-worker.js'), main);
  const server = await startWorker(folder, 'probe-worker.js');
  try {
    return await (await fetch(server.url, { method: 'POST', body: inputOf(folder) })).json();
  } finally {
    server.stop();
  }
}

/** Vercel's emulator, with the platform's two rules: `?module` imports a compiled module, and nothing else compiles. */
export async function inEdgeLight(folder) {
  const modules = [];
  const moduleImports = {
    name: 'module-imports',
    setup(bundler) {
      bundler.onLoad({ filter: /\.wasm$/ }, ({ path, suffix }) => {
        modules.push(suffix === '?module' ? new WebAssembly.Module(readFileSync(path)) : null);
        return { contents: `export default globalThis.MODULES[${modules.length - 1}];` };
      });
    },
  };
  const { outputFiles } = await build({
    entryPoints: [join(folder, 'probe.js')],
    conditions: ['edge-light'],
    plugins: [moduleImports],
    globalName: 'suite',
    bundle: true,
    write: false,
  });
  const { EdgeRuntime } = createRequire(join(ROOT, 'tests/runtimes/'))('edge-runtime');
  const runtime = new EdgeRuntime({
    codeGeneration: { strings: false, wasm: false },
    extend: (context) => Object.assign(context, { MODULES: modules }),
  });
  return JSON.parse(
    await runtime.evaluate(`${outputFiles[0].text}; suite.probe(${inputOf(folder)}).then(JSON.stringify)`),
  );
}

/** A page with no bundler: an import map, and the package's files served as they are. */
export async function inBrowser(folder, name) {
  const { exports } = JSON.parse(readFileSync(join(folder, 'node_modules/ridgescore/package.json'), 'utf8'));
  const imports = Object.entries(exports).map(([path, entry]) => [
    `ridgescore${path.slice(1)}`,
    `/node_modules/ridgescore/${entry.default ?? entry}`,
  ]);
  const importMap = JSON.stringify({ imports: Object.fromEntries(imports) });
  writeFileSync(join(folder, 'page.html'), `<!doctype html><script type="importmap">${importMap}</script>`);
  const script = `(async () => (await import('/probe.js')).probe(await (await fetch('/input.json')).json()))().then(JSON.stringify)`;
  return onPage(folder, name, script);
}

/** A page that the package `vite` built with the manual's settings, which runs the probe in a worker. */
export function inViteWorker(folder, vite) {
  const [, settings] = /```js file=vite.config.js\n(.*?)```/s.exec(
    readFileSync(join(ROOT, 'docs/deployment.md'), 'utf8'),
  );
  const files = {
    'vite.config.js': settings,
    'index.html': '<!doctype html><script type="module" src="/start.js"></script>',
    'start.js': `window.worker = new Worker(new URL('./in-worker.js', import.meta.url), { type: 'module' });`,
    'in-worker.js': `import { probe } from './probe.js';
      onmessage = ({ data }) => probe(data).then((answer) => postMessage(JSON.stringify(answer)), reportError);`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  // Both releases name their program `vite`.
  const program = join(ROOT, 'tests/runtimes/node_modules', vite, 'bin/vite.js');
  output(process.execPath, [program, 'build', '--outDir', 'site'], folder);
  const script = `new Promise((resolve, reject) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(${inputOf(folder)});
  })`;
  return onPage(join(folder, 'site'), 'chromium', script, 'index.html');
}

/** Serves `folder`, opens its page in the browser `name`, and gives the JSON that `script` comes to. */
async function onPage(folder, name, script, file = 'page.html') {
  const server = createServer((request, response) => {
    const path = join(folder, new URL(request.url, 'http://localhost').pathname);
    response.writeHead(existsSync(path) ? 200 : 404, {
      'content-type': extname(path) === '.js' ? 'text/javascript' : 'text/html',
    });
    response.end(existsSync(path) ? readFileSync(path) : '');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { openBrowser, PATIENCE_MS } = await import('../runtimes/browser.ts');
  const browser = await openBrowser(name);
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/${file}`, { timeout: PATIENCE_MS });
    return JSON.parse(await page.evaluate(script));
  } finally {
    await browser.close();
    server.close();
  }
}
