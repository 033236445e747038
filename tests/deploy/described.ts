import Ajv from 'ajv/dist/2020.js';
import { expect } from 'vitest';
import { openApiDescription } from '../../src/handler/index.ts';

/** The description lets objects gain fields, as its clients should. Here a field that it does not name is a fault. */
function closed(description) {
  return JSON.parse(JSON.stringify(description), (_, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );
}

/** Gives a check that an answer at `path` is one that the OpenAPI `description` allows. */
export function describedBy(description = openApiDescription()) {
  const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(closed(description), 'api');
  return (path, status, answer) => {
    const [[method, { responses }]] = Object.entries(description.paths[path]);
    expect(Object.keys(responses)).toContain(String(status));
    const route = `api#/paths/${path.replaceAll('/', '~1')}/${method}`;
    const validate = ajv.getSchema(`${route}/responses/${status}/content/application~1json/schema`);
    expect(validate(answer) ? [] : validate.errors).toEqual([]);
    if (answer.error && status !== 422) expect(responses[status].description).toContain(`\`${answer.error.code}\``);
  };
}
