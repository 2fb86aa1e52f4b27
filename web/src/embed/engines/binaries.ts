import { compile } from "../../../../wasm/src/module";
import { unpack } from "./lzma";

// Each address is spelt out, so that a host's bundler finds the file and copies it.

export const compileWhole = () => compile(new URL("./attrition.wasm", import.meta.url));

export async function compileTable(simulates: boolean): Promise<WebAssembly.Module> {
  const response = await fetch(
    simulates
      ? new URL("./attrition-chart.bin", import.meta.url)
      : new URL("./attrition-table.bin", import.meta.url),
  );
  if (!response.ok) throw new Error(`Cannot load ${response.url}: ${response.status}`);
  return compile(unpack(await response.arrayBuffer()));
}
