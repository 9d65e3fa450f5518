import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { parse } from 'yaml';
import { nodesIn, type Json } from './channel.js';

let ajv: Ajv | undefined;

/** Lists how a value departs from a schema in LINE's OpenAPI file. It finds nothing unless LINE_OPENAPI names that file's folder. */
export function specified(name: string): (value: Json) => string[] {
  if (!process.env.LINE_OPENAPI) return () => [];
  ajv ??= new Ajv({ strict: false, validateFormats: false }).addSchema(
    {
      definitions: strictly(
        parse(readFileSync(`${process.env.LINE_OPENAPI}/messaging-api.yml`, 'utf8')).components.schemas,
      ),
    },
    'line',
  );
  const matches = ajv.getSchema(`line#/definitions/${name}`)!;
  return (value) => (matches(value) ? [] : [ajv!.errorsText(matches.errors)]);
}

/** Plain JSON Schema, in which a discriminator really selects its subtype and unknown fields are errors. */
function strictly(schemas: Json): Json {
  const named = (ref: string) => schemas[ref.split('/').at(-1)!];
  const closed = (schema: Json) => {
    const parts = (schema.allOf ?? [schema]).map((part: Json) => (part.$ref ? named(part.$ref) : part));
    const properties = Object.assign({}, ...parts.map((part: Json) => part.properties));
    const required = [...new Set([schema, ...parts].flatMap((part) => part.required ?? []))];
    return schema.allOf || schema.properties ? { properties, required, additionalProperties: false } : schema;
  };
  const selecting = ({ propertyName, mapping }: Json) => ({
    anyOf: Object.entries(mapping ?? {}).map(([tag, $ref]) => ({
      allOf: [{ properties: { [propertyName]: { const: tag } } }, { $ref }],
    })),
  });
  const entries = Object.entries<Json>(schemas);
  const strict = structuredClone(
    Object.fromEntries(
      entries.map(([name, one]) => [name, one.discriminator ? selecting(one.discriminator) : closed(one)]),
    ),
  );
  for (const node of nodesIn(strict)) node.$ref &&= node.$ref.replace('components/schemas', 'definitions');
  return strict;
}
