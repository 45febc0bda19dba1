// Serves `dist` to this machine alone.
import { context } from "esbuild";

const server = await context({});
const { port } = await server.serve({ servedir: "dist", host: "127.0.0.1" });
console.log(`http://localhost:${port}/`);
