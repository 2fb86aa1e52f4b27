import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

const types = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** Under this policy an inline style or script, or an outside request, is a console error. */
const policy =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; img-src 'self' data:";

/** Serves a folder on loopback, from a sub-path as a static host might. */
export async function serve(folder, port = 0) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url, "http://loopback").pathname.slice("/site/".length);
    const file = name || "index.html";
    try {
      const body = await readFile(new URL(`./${file}`, folder));
      response.writeHead(200, {
        "content-type": types[extname(file)] ?? "application/octet-stream",
        "content-security-policy": policy,
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(port, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/site/`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
