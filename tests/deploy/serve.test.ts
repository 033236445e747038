import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { Validator } from '@seriousme/openapi-schema-validator';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { HANDLER_LIMITS } from '../../src/handler/index.ts';
import { serve } from '../runtimes/package.ts';
import { ridgescore } from '../support/cli.ts';
import { describedBy } from './described.ts';

const good = readFileSync('samples/good.png');

/** By node:http, since fetch will not set Host. */
function send(server, path, { body, ...options } = {}) {
  return new Promise((resolve, reject) => {
    request(server.url, { path, method: body ? 'POST' : 'GET', agent: false, ...options }, async (response) => {
      resolve({ status: response.statusCode, headers: response.headers, body: await text(response) });
    })
      .on('error', reject)
      .end(body);
  });
}

describe('ridgescore serve', () => {
  let server = null;
  let logged = '';
  beforeAll(async () => {
    server = await serve();
    for (const stream of [server.process.stdout, server.process.stderr])
      stream.on('data', (chunk) => (logged += chunk));
  });
  afterAll(() => server.stop());

  it('serves the page under a policy that lets it connect nowhere', async () => {
    const { status, headers, body } = await send(server, '/');
    expect([status, headers['content-type']]).toEqual([200, 'text/html; charset=utf-8']);
    expect(headers['content-security-policy']).toMatch(/^default-src 'none'(?!.*connect-src)/);
    expect(body).toContain('Will this fingerprint');
  });

  it.each(['/assess', '/'])('assesses an image at %s', async (path) => {
    const { body } = await send(server, path, { body: good, headers: { origin: server.url.slice(0, -1) } });
    expect(JSON.parse(body)).toMatchObject({ accept: true, width: 320 });
  });

  it('tells that it is up, and answers as its OpenAPI description says', async () => {
    const description = JSON.parse((await send(server, '/openapi.json')).body);
    expect(await new Validator().validate(description)).toEqual({ valid: true });
    for (const [path, options] of [['/health'], ['/assess', { body: good }]]) {
      const { status, body } = await send(server, path, options);
      expect(status).toBe(200);
      describedBy(description)(path, status, JSON.parse(body));
    }
  });

  it.each(['/../package.json', '/../node/cli.js', '/constructor'])('has nothing at %s', async (path) => {
    expect((await send(server, path)).status).toBe(404);
  });

  it.each([
    ['localhost:8080', 200],
    ['[::1]', 200],
    ['other.example', 403],
    ['127.0.0.1.other.example', 403],
  ])('answers the host %s with %i', async (host, status) => {
    expect((await send(server, '/', { headers: { host } })).status).toBe(status);
  });

  it.each(['https://other.example', 'http://127.0.0.1:1', 'null'])('refuses the origin %s', async (origin) => {
    const { status, headers } = await send(server, '/assess', { body: good, headers: { origin } });
    expect([status, headers['access-control-allow-origin']]).toEqual([403, undefined]);
  });

  it('refuses a long body before its end, with an answer that the sender can read', async () => {
    const upload = request(server.url, { method: 'POST', agent: false });
    onTestFinished(() => upload.destroy());
    upload.write(new Uint8Array(HANDLER_LIMITS.maxBytes + 1));
    const [response] = await once(upload, 'response');
    upload.on('error', () => {});
    expect([response.statusCode, JSON.parse(await text(response)).error.code]).toEqual([413, 'too-large']);
  });

  it('says when its port is taken', async () => {
    await expect(serve(['--port', new URL(server.url).port])).rejects.toThrow('status 2');
  });

  it('has logged nothing', () => expect(logged).toBe(''));
});

it('answers the origins and hosts that it is told to, with the threshold that it is given', async () => {
  const server = await serve([
    '--allow-origin',
    'https://Enrol.example/',
    '--allow-host',
    'Kiosk.lan',
    '--min-score',
    '100',
  ]);
  onTestFinished(server.stop);
  const headers = { origin: 'https://enrol.example', host: 'kiosk.lan' };
  const allowed = { 'access-control-allow-origin': headers.origin };
  expect(await send(server, '/assess', { method: 'OPTIONS', headers })).toMatchObject({
    status: 204,
    headers: allowed,
  });
  const answer = await send(server, '/assess', { body: readFileSync('samples/noisy.png'), headers });
  expect(answer).toMatchObject({ status: 200, headers: allowed, body: expect.stringContaining('"accept":false') });
  expect((await send(server, '/assess', { body: good, headers: { origin: 'https://other.example' } })).status).toBe(
    403,
  );
});

it.each([
  ['--port', '70000'],
  ['--allow-origin', 'enrol.example'],
  ['--max-bytes', '0'],
])('refuses %s %s', (option, value) => {
  expect(ridgescore(['serve', option, value], { timeout: 300_000 })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(option),
  });
});

it.runIf(existsSync('/dev/full'))('ends when it cannot say where it serves', () => {
  const args = ['-c', 'exec "$0" dist/command/cli.cjs serve --port 0 > /dev/full', process.execPath];
  const { status, stderr } = spawnSync('sh', args, { encoding: 'utf8', timeout: 60_000 });
  expect([status, stderr]).toEqual([1, expect.stringContaining('cannot write standard output')]);
});
