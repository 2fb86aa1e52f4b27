// Serves build/site/ on loopback: on the port given, or else on the first free one from 8000.
import { context } from "esbuild";

const port = process.argv[2] === undefined ? {} : { port: Number(process.argv[2]) };
const server = await context({});
try {
  const address = await server.serve({ servedir: "build/site", host: "127.0.0.1", ...port });
  console.log(`Attrition is at http://127.0.0.1:${address.port}/ (Ctrl+C stops it)`);
} catch (error) {
  console.error(`The site cannot be served: ${error.message}`);
  process.exit(1);
}
