import type { Engine, Json } from "attrition-engine";
import { plainHelp } from "../shared/words";
import { isTable, type Path } from "./tree";

/** The part of JSON Schema that the engine's uses. */
export interface Schema {
  title?: string;
  description?: string;
  type?: string | string[];
  default?: Json;
  enum?: string[];
  examples?: string[];
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  /** At the root: the words of the effect language. */
  definitions?: { word: { enum: string[] } };
}

let root: Schema | undefined;

/** The engine leaves a variant open. It takes a ruleset's keys, which is worth saying here. */
export function rulesetSchema(engine: Engine): Schema {
  if (!root) {
    const whole: Schema = engine.schema();
    const { variants, $schema: _, format: __, ...keys } = whole.properties ?? {};
    const unset = {
      title: "Unset",
      description: "Keys and named rules to remove first.",
      type: "array",
      items: { type: "string" },
    };
    const variant = { type: "object", properties: { ...keys, unset } };
    root = {
      ...whole,
      properties: { ...keys, variants: { ...variants, additionalProperties: variant } },
    };
  }
  return root;
}

export function takes({ type }: Schema, wanted: string): boolean {
  return [type].flat().includes(wanted);
}

/** Of a key that can be written in several ways: the way that it is, or else the easiest to fill in. */
export function formOf(schema: Schema, value: Json | undefined): Schema {
  const { anyOf: forms, ...common } = schema;
  if (!forms) return schema;
  const taking = (type: string) => forms.find((form) => takes(form, type));
  const type = Array.isArray(value)
    ? "array"
    : isTable(value)
      ? "object"
      : typeof value === "number"
        ? "integer"
        : typeof value;
  const words = taking("string") && taking("array");
  const form =
    (type === "object" ? undefined : words) ??
    taking(type) ??
    taking("integer") ??
    taking("object");
  return { ...(form ?? forms[0]), ...common };
}

export function childOf(schema: Schema, key: string | number): Schema | undefined {
  const {
    items,
    properties = {},
    additionalProperties,
  } = formOf(schema, typeof key === "number" ? [] : {});
  if (typeof key === "number") return items;
  return Object.hasOwn(properties, key) ? properties[key] : additionalProperties || undefined;
}

/** As in a heading, a path may pass through a list without an index. */
export function schemaAt(schema: Schema, path: Path): Schema | undefined {
  return path.reduce<Schema | undefined>(
    (parent, key) => parent && childOf(parent.items ?? parent, key),
    schema,
  );
}

/** The engine's help marks code with backticks, which a form has no use for. */
export function helpOf({ description = "" }: Schema): string {
  return plainHelp(description);
}
