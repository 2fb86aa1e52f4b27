// Stands in for binaries.ts in a self-contained page, which carries the engine gzipped.

export async function compileWhole(): Promise<WebAssembly.Module> {
  const base64 = document.getElementById("attrition-engine")?.textContent ?? "";
  const packed = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
  const bytes = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(bytes).arrayBuffer());
}

export async function compileTable(): Promise<WebAssembly.Module> {
  throw new Error("This page carries only the whole engine.");
}
