// Serves build/site/ on loopback: on the port given, or else on the first free one from 8000.
import { context } from "esbuild";

const usualPort = 8000;
const given = process.argv[2] === undefined ? {} : { port: Number(process.argv[2]) };
const server = await context({});
try {
  const { port } = await server.serve({ servedir: "build/site", host: "127.0.0.1", ...given });
  const moved = `
Port ${usualPort} is busy. A browser keeps projects for each address apart, so those that you made at
http://127.0.0.1:${usualPort}/ will not show here. They are safe: free that port and run this again.`;
  const warning = "port" in given || port === usualPort ? "" : moved;
  console.log(`Attrition is at http://127.0.0.1:${port}/ (Ctrl+C stops it)${warning}`);
} catch (error) {
  console.error(`The site cannot be served: ${error.message}`);
  process.exit(1);
}
