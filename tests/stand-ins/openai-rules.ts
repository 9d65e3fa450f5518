import { nodesIn, type Json } from './channel.js';

const NOT_WITH_REASONING = [
  'temperature',
  'top_p',
  'presence_penalty',
  'frequency_penalty',
  'logprobs',
  'top_logprobs',
  'logit_bias',
  'max_tokens',
];
const KNOWN = [
  'model',
  'messages',
  'response_format',
  'max_completion_tokens',
  'reasoning_effort',
  ...NOT_WITH_REASONING,
];
const KEYWORDS = ['type', 'properties', 'required', 'additionalProperties', 'items', 'enum', 'anyOf', 'description'];

/** Why Azure OpenAI would answer 400 to this request, by its documentation. */
export function brokenRules(body: Json, isReasoning: boolean): string[] {
  const { type, json_schema: format } = body.response_format ?? {};
  const names = Object.keys(body);
  const unsupported = isReasoning ? NOT_WITH_REASONING : ['reasoning_effort'];
  const isMessage = ({ role, content }: Json) =>
    ['system', 'user', 'assistant'].includes(role) && typeof content === 'string';
  const properties = nodesIn(format?.schema).flatMap((node) => Object.keys(node.properties ?? {}));
  return [
    ...names
      .filter((name) => !KNOWN.includes(name) || unsupported.includes(name))
      .map((name) => `unsupported: ${name}`),
    ...(body.messages?.length > 0 && body.messages.every(isMessage) ? [] : ['messages']),
    ...(type === 'json_schema' && format.strict === true && /^[\w-]{1,64}$/.test(format.name)
      ? []
      : ['response_format']),
    ...(format?.schema?.type === 'object' ? schemaFaults(format.schema, 1) : ['the root must be an object']),
    ...(properties.length > 100 ? ['more than 100 properties'] : []),
  ];
}

function schemaFaults(schema: Json, level: number): string[] {
  const faults = Object.keys(schema).flatMap((keyword) => (KEYWORDS.includes(keyword) ? [] : `keyword ${keyword}`));
  const properties = Object.keys(schema.properties ?? {});
  if (level > 5) faults.push('more than 5 levels');
  if (schema.type === 'object' && schema.additionalProperties !== false) faults.push('additionalProperties');
  if (properties.some((name) => !schema.required?.includes(name))) faults.push('every field must be required');
  const children = [...Object.values(schema.properties ?? {}), ...(schema.items ? [schema.items] : [])];
  return [
    ...faults,
    ...children.flatMap((child) => schemaFaults(child, level + 1)),
    ...(schema.anyOf ?? []).flatMap((variant: Json) => schemaFaults(variant, level)),
  ];
}
