import type create from "#glue";
import { AttritionError } from "./error.js";

/** Calls a function of bindings.cpp. */
export type Call = <Answer>(name: string, request?: object) => Answer;

export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

async function read(address: string | URL): Promise<BufferSource> {
  const url = new URL(address, globalThis.location?.href ?? import.meta.url);
  if (url.protocol === "file:" && globalThis.process?.versions?.node) {
    // Named through a variable, so that a bundler for the web does not go looking for it.
    const files = "node:fs/promises";
    return (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)).readFile(url);
  }
  // Not streamed, since that fails wherever a host serves `.wasm` as another type.
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Cannot load ${url}: ${response.status}`);
  return response.arrayBuffer();
}

export async function compile(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  const isAddress = typeof source === "string" || source instanceof URL;
  return WebAssembly.compile(isAddress ? await read(source) : source);
}

/** Half a surrogate pair is no character, and the engine's JSON reader would refuse it. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

export function toJson(value: unknown): string {
  return JSON.stringify(value, wellFormed);
}

export async function instantiate(source?: WasmSource): Promise<Call> {
  const module = await compile(source ?? new URL("attrition.wasm", import.meta.url));
  // Imported late, so that a bundle which is split fetches it only with the module that it is for.
  const { default: start } = await import("#glue");
  const glue = await new Promise<Awaited<ReturnType<typeof create>>>((resolve, reject) => {
    start({
      locateFile: (name) => name,
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => done(instance, module))
          .catch(reject);
        return {};
      },
    }).then(resolve, reject);
  });
  // Embind's own encoder is slow, and garbles half a surrogate pair.
  return callThrough((name, request) => glue.call(name, new TextEncoder().encode(request)));
}

/** A line of JSON, and then the request's text as it is. */
function written(request: { text?: unknown }): string {
  const { text, ...rest } = request;
  return typeof text === "string" ? `${toJson(rest)}\n${text}` : toJson(request);
}

/** `exchange` passes a request to a module and brings JSON back. */
export function callThrough(exchange: (name: string, request: string) => string): Call {
  return (name, request = {}) => {
    const { value, error, fault } = JSON.parse(exchange(name, written(request)));
    if (fault !== undefined) throw new Error(`The engine failed in ${name}: ${fault}`);
    if (error) throw new AttritionError(error.code, error.message, error.diagnostics);
    return value;
  };
}
