// The handler's OpenAPI 3.1 description. Its lists come from the tables that the handler runs on.
import manifest from '../../package.json' with { type: 'json' };
import { ASSESS_PARAMETERS, ENROL_PARAMETERS, type Parameters } from './parameters.ts';
import { refusalsByStatus } from './refusal.ts';
import { reference, schemas } from './schemas.ts';

const FILE = { type: 'string', format: 'binary' };

function jsonAnswer(description: string, schema: object): object {
  return { description, content: { 'application/json': { schema } } };
}

function refusals(): object {
  const answers = refusalsByStatus().map(({ status, cause, codes }) => {
    const listed = codes.length > 0 ? ` Codes: ${codes.map((code) => `\`${code}\``).join(', ')}.` : '';
    return [status, jsonAnswer(cause + listed, reference('Refusal'))];
  });
  return Object.fromEntries(answers);
}

/** A route that takes a file in any of the three ways, with `known` in the query or as fields. */
function upload(operationId: string, summary: string, known: Parameters, answer: object, files: object = FILE): object {
  const entries = Object.entries(known);
  const fields = Object.fromEntries(
    entries.map(([name, { description, schema }]) => [name, { description, ...schema }]),
  );
  const withImage = (image: object): object => ({
    schema: { type: 'object', required: ['image'], properties: { image, ...fields } },
  });
  const content = {
    'application/octet-stream': { schema: FILE },
    'multipart/form-data': withImage(files),
    'application/json': withImage({ type: 'string', description: 'The file as base64 or a data URL.' }),
  };
  const parameters = entries.map(([name, { description, schema }]) => ({ name, in: 'query', description, schema }));
  const responses = { 200: answer, ...refusals() };
  return { post: { operationId, summary, parameters, requestBody: { required: true, content }, responses } };
}

/** The description of a handler that answers at `/assess` and `/enrol`, with any `otherPaths` of the server that holds it. */
export function openApiDescription(otherPaths: object = {}): object {
  const assessed = jsonAnswer('The capture was assessed, and may be rejected: read `accept`.', reference('FileReport'));
  const enrolled = jsonAnswer('The captures were compared: read `complete`.', reference('PersonReport'));
  return {
    openapi: '3.1.0',
    info: { title: 'ridgescore', version: manifest.version, description: 'Fingerprint capture quality.' },
    paths: {
      '/assess': upload('assess', 'Tells whether a capture will match', ASSESS_PARAMETERS, assessed),
      '/enrol': upload(
        'enrol',
        "Keeps the best of each finger from one person's captures",
        ENROL_PARAMETERS,
        enrolled,
        { type: 'array', items: FILE },
      ),
      ...otherPaths,
    },
    components: { schemas: schemas() },
  };
}
