/** Looks up an id of the designer's, which may be a word such as `constructor` that every object has. */
export function own<Value>(record: Readonly<Record<string, Value>>, id: string): Value | undefined {
  return Object.hasOwn(record, id) ? record[id] : undefined;
}
