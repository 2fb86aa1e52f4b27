import { type Call, callThrough } from "../../../../wasm/src/module";
import { jsonImports } from "./host-json";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(bytes: number): number;
  answer(): number;
  /** Not every Emscripten exports these. */
  stackSave?(): number;
  stackRestore?(top: number): void;
}

/** Starts the small engine, on the page or in a worker. */
export async function instantiateTable(module: WebAssembly.Module): Promise<Call> {
  // Made afresh each time, since memory that grows leaves its old views empty.
  const bytesFrom = (address: number) => new Uint8Array(wasm.memory.buffer, address >>> 0);
  const imports = { ...systemImports(module), json: jsonImports(bytesFrom) };
  const { exports } = await WebAssembly.instantiate(module, imports);
  const wasm = exports as unknown as Exports;
  wasm._initialize();
  const stackTop = wasm.stackSave?.() ?? 0;
  return callThrough((name, request) => {
    wasm.stackRestore?.(stackTop); // A refusal leaves its frames behind.
    const message = new TextEncoder().encode(`${name} ${request}`);
    bytesFrom(wasm.reserve(message.length)).set(message);
    const answer = bytesFrom(wasm.answer());
    return new TextDecoder().decode(answer.subarray(0, answer.indexOf(0)));
  });
}

/** All that it asks of a system is to note its memory growing, and to stop it. */
function systemImports(module: WebAssembly.Module): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    const answer = () => {
      if (name !== "emscripten_notify_memory_growth") throw new Error(`The table called ${name}.`);
    };
    imports[group] = { ...imports[group], [name]: answer };
  }
  return imports;
}
