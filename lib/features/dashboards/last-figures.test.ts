import { expect, test } from "vitest";
import { jsonLines } from "@/test/support/pairs";
import { newLab } from "@/test/support/people";
import { getCalibration } from "../calibration/get-calibration";
import { importRatings } from "../calibration/import-ratings";
import { updateProject } from "../projects/update-project";
import { getLastCalibration } from "./get-last-figures";
import { large } from "./large";
import { prepareDashboards } from "./prepare-dashboards";

async function imported(lab, outputs) {
  const rows = Array.from({ length: outputs }, (_, n) =>
    ["human", "judge"].map((kind) => ({
      output_id: n,
      criterion: "tact",
      rater: kind,
      rater_kind: kind,
      score: 1 + (n % (kind === "human" ? 5 : 3)),
    })),
  );
  return { ...lab, sourceId: (await importRatings(lab.admin, { ...lab, ...jsonLines(rows.flat()) })).setId };
}

test("a large dashboard is prepared ahead, for its own project, view and settings alone", async () => {
  const lab = await newLab();
  const [big, small] = [await imported(lab, large.scoredOutputs + 1), await imported(lab, 20)];
  expect(await getLastCalibration(lab.admin, big)).toBeNull();
  await prepareDashboards("system", { stop: new AbortController().signal });
  const { figures } = await getLastCalibration(lab.admin, big);
  expect(figures).toEqual(await getCalibration(lab.admin, big));

  await getCalibration(lab.admin, small);
  expect(await getLastCalibration(lab.admin, small)).toBeNull();
  expect(await getLastCalibration(lab.admin, { ...big, language: "zh" })).toBeNull();
  expect(await getLastCalibration(lab.admin, { ...big, projectId: (await newLab()).projectId })).toBeNull();
  await updateProject(lab.admin, { ...lab, trustBar: 0.5 });
  expect(await getLastCalibration(lab.admin, big)).toBeNull();
});
