import { listGuidance } from "../rubrics/list-guidance";
import { adoptDraft } from "./adopt-draft";
import { cancelTrial } from "./cancel-trial";
import { compareTrial } from "./compare-trial";
import { getJudgeChecks } from "./get-judge-checks";
import { getWorkshop } from "./get-workshop";
import { listMeasurements } from "./list-measurements";
import { listTuningReplies } from "./list-tuning-replies";
import { measureDraft } from "./measure-draft";
import { retryTrial } from "./retry-trial";
import { splitSample } from "./split-sample";
import { startCheck } from "./start-check";
import { tryDraft } from "./try-draft";

export const workshopRoutes = {
  "GET /projects/{projectId}/workshop": getWorkshop,
  "POST /projects/{projectId}/workshop/splits": splitSample,
  "GET /projects/{projectId}/workshop/replies": listTuningReplies,
  "POST /projects/{projectId}/workshop/trials": tryDraft,
  "POST /projects/{projectId}/workshop/cancellations": cancelTrial,
  "POST /projects/{projectId}/workshop/retries": retryTrial,
  "GET /projects/{projectId}/workshop/comparison": compareTrial,
  "GET /projects/{projectId}/workshop/measurements": listMeasurements,
  "POST /projects/{projectId}/workshop/measurements": measureDraft,
  "POST /projects/{projectId}/workshop/adoptions": adoptDraft,
  "GET /projects/{projectId}/workshop/guidance": listGuidance,
  "GET /projects/{projectId}/workshop/checks": getJudgeChecks,
  "POST /projects/{projectId}/workshop/checks": startCheck,
};
