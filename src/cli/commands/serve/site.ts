import { isIP } from 'node:net';
import { extname } from 'node:path';
import manifest from '../../../../package.json' with { type: 'json' };
import { openApiDescription } from '../../../handler/openapi.ts';
import { jsonResponse } from '../../../handler/refusal.ts';

type Handler = (request: Request) => Promise<Response>;

export interface Site {
  /** The page's files, by name. */
  files: Record<string, string>;
  handler: Handler;
  /** Host names to answer to, besides `localhost` and IP addresses. */
  hosts: string[];
  /** Other origins whose pages may call, or `*`. */
  origins: string[];
}

const TYPES: Record<string, string> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Neither the page nor its worker may connect anywhere, so a print cannot leave. */
const POLICY =
  "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; frame-ancestors 'none'";

const HEALTH = { status: 'ok', version: manifest.version };
const HEALTH_SCHEMA = {
  type: 'object',
  required: Object.keys(HEALTH),
  properties: { status: { const: HEALTH.status }, version: { type: 'string' } },
};
const HEALTH_PATH = {
  get: {
    operationId: 'health',
    summary: 'Tells that the server is up, with its model loaded',
    responses: { 200: { description: 'It is.', content: { 'application/json': { schema: HEALTH_SCHEMA } } } },
  },
};

/** What the server says about itself. */
const DOCUMENTS: Record<string, object> = {
  health: HEALTH,
  'openapi.json': openApiDescription({ '/health': HEALTH_PATH }),
};

function refuse(status: number, code: string, message: string): Response {
  return jsonResponse({ error: { code, message } }, status);
}

async function route({ files, handler }: Site, request: Request, path: string): Promise<Response> {
  const name = path.slice(1) || 'index.html';
  const reads = ['GET', 'HEAD'].includes(request.method);
  if (reads && Object.hasOwn(DOCUMENTS, name)) return jsonResponse(DOCUMENTS[name]);
  if (reads && Object.hasOwn(files, name)) {
    const headers = {
      'content-type': `${TYPES[extname(name)]}; charset=utf-8`,
      'content-security-policy': POLICY,
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-cache',
    };
    return new Response(files[name], { headers });
  }
  if (!['/', '/assess', '/enrol'].includes(path))
    return refuse(404, 'not-found', 'expected POST /assess or /enrol, or GET /, /health or /openapi.json');
  if (request.method !== 'OPTIONS') return handler(request);
  const headers = {
    allow: 'POST',
    'access-control-allow-methods': 'POST',
    'access-control-allow-headers': 'content-type',
  };
  return new Response(null, { status: 204, headers });
}

/** The page and the handler, behind the checks that keep other sites' pages away from a local server. */
export function createSite(site: Site): Handler {
  return async (request) => {
    const { host, hostname, pathname } = new URL(request.url);
    // Another site can point its own name at this machine (DNS rebinding), but it cannot take over an address.
    if (!isIP(hostname.replace(/^\[|\]$/g, '')) && !['localhost', ...site.hosts].includes(hostname)) {
      return refuse(403, 'forbidden-host', `the host ${hostname} is not allowed: see --allow-host`);
    }
    const origin = request.headers.get('origin');
    if (origin === null || origin === `http://${host}` || origin === `https://${host}`)
      return route(site, request, pathname);
    if (!site.origins.includes(origin) && !site.origins.includes('*')) {
      return refuse(403, 'forbidden-origin', `the origin ${origin} is not allowed: see --allow-origin`);
    }
    const response = await route(site, request, pathname);
    response.headers.set('access-control-allow-origin', origin);
    response.headers.set('vary', 'origin');
    return response;
  };
}
