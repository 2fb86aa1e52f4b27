/** The module that Emscripten writes beside the WebAssembly. */
declare module "#glue" {
  export default function create(options: {
    locateFile(name: string): string;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
    ): object;
  }): Promise<{ call(name: string, request: Uint8Array): string }>;
}
