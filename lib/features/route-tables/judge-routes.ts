import { countUndrawn } from "../anchors/count-undrawn";
import { drawAnchors } from "../anchors/draw-anchors";
import { listAnchorSamples } from "../anchors/list-anchor-samples";
import { topUpAnchors } from "../anchors/top-up-anchors";
import { exportRatings } from "../calibration/export-ratings";
import { getCalibration } from "../calibration/get-calibration";
import { importRatings } from "../calibration/import-ratings";
import { listDisagreements } from "../calibration/list-disagreements";
import { listRaters } from "../calibration/list-raters";
import { listRatingSources } from "../calibration/list-rating-sources";
import { listSlices } from "../calibration/list-slices";
import { listCriteria } from "../rubrics/list-criteria";
import { listGuidance } from "../rubrics/list-guidance";
import { saveCriterion } from "../rubrics/save-criterion";
import { adoptDraft } from "../workshop/adopt-draft";
import { cancelTrial } from "../workshop/cancel-trial";
import { compareTrial } from "../workshop/compare-trial";
import { getJudgeChecks } from "../workshop/get-judge-checks";
import { getWorkshop } from "../workshop/get-workshop";
import { listMeasurements } from "../workshop/list-measurements";
import { listTuningReplies } from "../workshop/list-tuning-replies";
import { measureDraft } from "../workshop/measure-draft";
import { retryTrial } from "../workshop/retry-trial";
import { splitSample } from "../workshop/split-sample";
import { startCheck } from "../workshop/start-check";
import { tryDraft } from "../workshop/try-draft";

export const judgeRoutes = {
  "GET /projects/{projectId}/criteria": listCriteria,
  "POST /projects/{projectId}/criteria": saveCriterion,
  "GET /projects/{projectId}/workshop": getWorkshop,
  "POST /projects/{projectId}/workshop/splits": splitSample,
  "GET /projects/{projectId}/workshop/replies": listTuningReplies,
  "POST /projects/{projectId}/workshop/trials": tryDraft,
  "POST /projects/{projectId}/workshop/trials/{trialId}/cancel": cancelTrial,
  "POST /projects/{projectId}/workshop/trials/{trialId}/retry": retryTrial,
  "GET /projects/{projectId}/workshop/comparison": compareTrial,
  "GET /projects/{projectId}/workshop/measurements": listMeasurements,
  "POST /projects/{projectId}/workshop/measurements": measureDraft,
  "POST /projects/{projectId}/workshop/adoptions": adoptDraft,
  "GET /projects/{projectId}/workshop/guidance": listGuidance,
  "GET /projects/{projectId}/workshop/checks": getJudgeChecks,
  "POST /projects/{projectId}/workshop/checks": startCheck,
  "GET /projects/{projectId}/anchor-samples": listAnchorSamples,
  "POST /projects/{projectId}/anchor-samples": drawAnchors,
  "GET /projects/{projectId}/anchor-samples/{sampleId}/undrawn": countUndrawn,
  "POST /projects/{projectId}/anchor-samples/{sampleId}/top-ups": topUpAnchors,
  "POST /projects/{projectId}/rating-imports": importRatings,
  "GET /projects/{projectId}/rating-sources": listRatingSources,
  "GET /projects/{projectId}/rating-sources/{sourceId}/calibration": getCalibration,
  "GET /projects/{projectId}/rating-sources/{sourceId}/slices": listSlices,
  "GET /projects/{projectId}/rating-sources/{sourceId}/raters": listRaters,
  "GET /projects/{projectId}/rating-sources/{sourceId}/disagreements": listDisagreements,
  "GET /projects/{projectId}/rating-sources/{sourceId}/export": exportRatings,
};
