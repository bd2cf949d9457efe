// `npm run bench -- next-task` times, in Chromium, the span from a submit's key press to the frame that shows the next task.
// The server's answers are held back 300 ms, as on a poor connection. It uses the server at TEST_DATABASE_URL.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { textTable } from "@/lib/cli/text-table";
import { importPairs } from "@/lib/features/pairs/import-pairs";
import { found } from "@/lib/server/errors";
import config from "@/playwright.config";
import { runningApp } from "./running-app";
import { asJsonLines, labEnv, numberedPairs, onScratchDatabase, scratchLab } from "./scratch-lab";
import { addMembers } from "./simulated-crowd";

const tasks = 40;

await onScratchDatabase(async () => {
  const { actor, projectId } = await scratchLab();
  await importPairs(actor, {
    projectId,
    fileName: "pairs.jsonl",
    bytes: Buffer.from(asJsonLines(numberedPairs(200))),
    mapping: { answersFrom: 0 },
  });
  const { url, stop } = await runningApp(labEnv());
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    const [name = "", value = ""] = found((await addMembers(projectId, 1))[0]).cookie.split("=");
    const page = await browser.newPage();
    await page.context().addCookies([{ name, value, url }]);
    await page.route("**/submit", (route) => sleep(300).then(() => route.continue()));
    await page.goto(`${url}/projects/${projectId}/validate`);
    const times: number[] = [];
    for (let n = 0; n < tasks; n++) {
      await page.getByText(`Office ${n} is cold`).waitFor();
      await sleep(700);
      for (const key of ["2", "Control+Enter"]) await page.keyboard.press(key);
      await page.getByText("as the writer did").waitFor();
      for (const key of "11") await page.keyboard.press(key);
      await sleep(300);
      const watching = await page.evaluateHandle(
        (next) => ({
          shown: new Promise<number>((resolve) => {
            addEventListener(
              "keydown",
              ({ key, timeStamp }) => {
                const look = (): unknown =>
                  document.querySelector("main")?.textContent?.includes(next)
                    ? setTimeout(() => resolve(performance.now() - timeStamp))
                    : requestAnimationFrame(look);
                if (key === "Enter") requestAnimationFrame(look);
              },
              { capture: true, signal: AbortSignal.timeout(500) },
            );
          }),
        }),
        `Office ${n + 1} is cold`,
      );
      await page.keyboard.press("Control+Enter");
      times.push(await watching.evaluate(({ shown }) => shown));
    }
    times.sort((a, b) => a - b);
    console.log(
      textTable([
        ["tasks", "median, ms", "p95, ms", "slowest, ms"],
        [tasks, times[tasks / 2], times[0.95 * tasks - 1], times.at(-1)].map(
          (each) => each?.toFixed(0) ?? "",
        ),
      ]),
    );
  } finally {
    await browser.close();
    await stop();
  }
});
