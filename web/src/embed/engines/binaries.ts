import { compile } from "../../../../wasm/src/module";

// Each address is spelt out, so that a host's bundler finds the file and copies it.

export const compileWhole = () => compile(new URL("./attrition.wasm", import.meta.url));
export const compileTable = () => compile(new URL("./attrition-table.wasm", import.meta.url));
