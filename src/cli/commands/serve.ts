import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { createHandler, HANDLER_LIMITS } from '../../handler/index.ts';
import { MAX_PIXELS } from '../../image/limits.ts';
import { defineCommand } from '../command.ts';
import { causeOf, EXIT, UsageError } from '../exit.ts';
import { print } from '../io/standard-output.ts';
import { numberOption } from '../options/arguments.ts';
import { SCORER_OPTIONS, scorerOption } from '../options/scorer-options.ts';
import { demoFiles } from './serve/demo-files.ts';
import { createSite } from './serve/site.ts';

/** As a browser sends it: no path, and no default port. */
function originOf(text: string): string {
  if (text === '*') return text;
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new UsageError(`expected an origin such as https://example.com for --allow-origin, but got "${text}"`);
}

export const run = defineCommand(
  {
    usage: 'serve [options]',
    about:
      'Serves the demo page, and assesses an image POSTed to /assess. It stores and logs no image.\n/openapi.json describes the requests and answers, and /health tells that it is up.',
    options: {
      host: { type: 'string', value: 'ADDRESS', default: '127.0.0.1', help: 'The address to listen on' },
      port: { type: 'string', short: 'p', value: 'N', default: '8080', help: 'The port, or 0 for any free one' },
      'allow-origin': { type: 'string', multiple: true, value: 'ORIGIN', help: 'Answer pages of this origin too' },
      'allow-host': { type: 'string', multiple: true, value: 'NAME', help: 'Answer to this host name too' },
      ...SCORER_OPTIONS,
      'max-bytes': { type: 'string', value: 'N', default: `${HANDLER_LIMITS.maxBytes}`, help: 'The largest body' },
      'max-pixels': { type: 'string', value: 'N', default: `${HANDLER_LIMITS.maxPixels}`, help: 'The largest image' },
    },
    examples: ['ridgescore serve', 'ridgescore serve --port 9000 --allow-origin https://enrol.example.com'],
  },
  async (values, positionals) => {
    if (positionals.length > 0) throw new UsageError(`expected only options, but got "${positionals[0]}". See --help`);
    // Node takes an empty address for every address.
    if (!values.host) throw new UsageError('expected an address for --host, but got none');
    const port = numberOption('port', values.port, { min: 0, max: 65_535, integer: true });
    const maxBytes = numberOption('max-bytes', values['max-bytes'], { min: 1, integer: true });
    const maxPixels = numberOption('max-pixels', values['max-pixels'], { min: 1, max: MAX_PIXELS, integer: true });
    const maxTotalPixels = Math.ceil((HANDLER_LIMITS.maxTotalPixels * maxPixels) / HANDLER_LIMITS.maxPixels);
    const origins = (values['allow-origin'] ?? []).map(originOf);
    const scorer = await scorerOption(values);
    const site = createSite({
      files: demoFiles(),
      handler: createHandler({ scorer, enrolPath: '/enrol', limits: { maxBytes, maxPixels, maxTotalPixels } }),
      hosts: [values.host, ...(values['allow-host'] ?? [])].map((name) => name.toLowerCase()),
      origins,
    });
    const server = createServer(getRequestListener(site, { overrideGlobalObjects: false }));
    await once(server.listen(port, values.host), 'listening').catch((error) => {
      throw new UsageError(`cannot listen on ${values.host}, port ${port}: ${causeOf(error)}`);
    });
    const { address, family, port: bound } = server.address() as AddressInfo;
    await print(`Serving on http://${family === 'IPv6' ? `[${address}]` : address}:${bound}/\n`).catch((error) => {
      server.close();
      throw error;
    });
    await once(server, 'close');
    return EXIT.ok;
  },
);
