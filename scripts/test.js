import { buildWeb, runTool } from "./steps.js";

// The checks install and build first. Cheap steps come before dear ones, so that a failure shows early.
await import("./check.js");
runTool("vitest", "vitest", ["run"], { stdout: 1 });
await buildWeb();
runTool("@playwright/test", "playwright", ["test"], { stdout: 1 });
