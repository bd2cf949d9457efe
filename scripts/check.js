import { buildCli, run, runTool } from "./steps.js";

await buildCli();
runTool("@biomejs/biome", "biome", ["ci", "--error-on-warnings", "."], { stdout: 1 });
runTool("next", "next", ["typegen"]);
runTool("typescript", "tsc", [], { stdout: 1 });
runTool("dependency-cruiser", "depcruise", ["app", "components", "lib"], { stdout: 1 });
run(process.execPath, ["scripts/result-schemas.js", "--check"]);
