import { buildCli, buildWeb } from "./steps.js";

await buildCli();
await buildWeb();
