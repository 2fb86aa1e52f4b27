// Documents as sets of short facts, so that a later one can be held to all that an earlier one said.

/** `rounds.mean:number` for each value in a document. All of a list's items share one path. */
export function fieldsOf(value, path = "") {
  if (value === null) return [];
  if (typeof value !== "object") return [`${path}:${typeof value}`];
  return Object.entries(value).flatMap(([key, part]) =>
    fieldsOf(part, `${path}.${/^\d+$/.test(key) ? "*" : key}`),
  );
}

/** `draw.opening:integer`, `draw.opening:default=0`, `draw.opening:0..1000000` and so on. */
export function keysOf(schema, path = "") {
  const { type, minimum, maximum, properties = {}, anyOf = [], enum: choices = [] } = schema;
  const isPlain = ["number", "boolean", "string"].includes(typeof schema.default);
  const facts = [
    minimum === undefined ? choices.length === 0 && type : `${minimum}..${maximum}`,
    isPlain && `default=${schema.default}`,
    ...choices.map((choice) => `"${choice}"`),
  ];
  const entry = schema.items ?? schema.additionalProperties;
  return [
    ...facts.filter(Boolean).map((fact) => `${path}:${fact}`),
    ...anyOf.flatMap((form) => keysOf(form, path)),
    ...Object.entries(properties).flatMap(([key, part]) => keysOf(part, `${path}.${key}`)),
    ...(entry ? keysOf(entry, `${path}.*`) : []),
  ];
}

/** A stored line is a path, and then its facts or its keys' facts: `.rounds .mean:number .min:number`. */
export function factsIn(lines) {
  return lines.flatMap((line) => {
    const [path, ...facts] = line.split(" ");
    return facts.map((fact) => path + fact);
  });
}
