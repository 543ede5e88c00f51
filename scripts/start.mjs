// Builds, then serves dist/ to this machine alone.
import "./build.mjs";

const { context } = await import("esbuild");
const server = await context({});
const port = process.env.PORT ? Number(process.env.PORT) : undefined;
const served = await server.serve({ servedir: "dist", host: "127.0.0.1", port });
console.log(`\ncrp-viz is at http://localhost:${served.port}/ (Ctrl+C stops it)`);
