// `npm run bench -- failing-run [CALLS]`, on a scratch database on the server at TEST_DATABASE_URL.

import { failingRun } from "./failing-run";
import { onScratchDatabase } from "./scratch-lab";

const began = performance.now();
const result = await onScratchDatabase(() => failingRun(Number(process.argv[3] ?? 10_000)));
console.log({ ...result, seconds: Math.round((performance.now() - began) / 1000) });
process.exitCode = result.problems.length > 0 ? 1 : 0;
