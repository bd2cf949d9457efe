import { addSource } from "../mining/add-source";
import { cancelScreening } from "../mining/cancel-screening";
import { claimCandidate } from "../mining/claim-candidate";
import { decideCandidate } from "../mining/decide-candidate";
import { getMining } from "../mining/get-mining";
import { listCandidates } from "../mining/list-candidates";
import { passCandidate } from "../mining/pass-candidate";
import { refineCandidate } from "../mining/refine-candidate";
import { removeSource } from "../mining/remove-source";
import { retryScreening } from "../mining/retry-screening";
import { saveRules } from "../mining/save-rules";
import { startScreening } from "../mining/start-screening";
import { takeDraft } from "../mining/take-draft";
import { tryRule } from "../mining/try-rule";
import { undoPass } from "../mining/undo-pass";
import { addStarterPairs } from "../pairs/add-starter-pairs";
import { decidePairs } from "../pairs/decide-pairs";
import { editPairs } from "../pairs/edit-pairs";
import { getPair } from "../pairs/get-pair";
import { getPairHistory } from "../pairs/get-pair-history";
import { importPairs } from "../pairs/import-pairs";
import { listPairs } from "../pairs/list-pairs";
import { revisePair } from "../pairs/revise-pair";
import { writePair } from "../pairs/write-pair";
import { listPhenomena } from "../phenomena/list-phenomena";
import { savePhenomenon } from "../phenomena/save-phenomenon";
import { freezeRelease } from "../releases/freeze-release";
import { getRelease } from "../releases/get-release";
import { listReleasePairs } from "../releases/list-release-pairs";
import { listReleases } from "../releases/list-releases";
import { previewSplits } from "../releases/preview-splits";
import { addStarterTemplates } from "../templates/add-starter-templates";
import { createTemplate } from "../templates/create-template";
import { drawBatch } from "../templates/draw-batch";
import { drawSample } from "../templates/draw-sample";
import { getTemplate } from "../templates/get-template";
import { listTemplates } from "../templates/list-templates";
import { reviseTemplate } from "../templates/revise-template";

export const pairRoutes = {
  "GET /projects/{projectId}/phenomena": listPhenomena,
  "POST /projects/{projectId}/phenomena": savePhenomenon,
  "GET /projects/{projectId}/pairs": listPairs,
  "POST /projects/{projectId}/pairs": writePair,
  "GET /projects/{projectId}/pairs/{pairId}": getPair,
  "POST /projects/{projectId}/pairs/{pairId}/revisions": revisePair,
  "POST /projects/{projectId}/pair-imports": importPairs,
  "POST /projects/{projectId}/starter-pairs": addStarterPairs,
  "POST /projects/{projectId}/pair-decisions": decidePairs,
  "POST /projects/{projectId}/pair-edits": editPairs,
  "GET /projects/{projectId}/pairs/{pairId}/history": getPairHistory,
  "GET /projects/{projectId}/templates": listTemplates,
  "POST /projects/{projectId}/templates": createTemplate,
  "POST /projects/{projectId}/starter-templates": addStarterTemplates,
  "GET /projects/{projectId}/templates/{templateId}": getTemplate,
  "PUT /projects/{projectId}/templates/{templateId}": reviseTemplate,
  "POST /projects/{projectId}/templates/{templateId}/sample": drawSample,
  "POST /projects/{projectId}/templates/{templateId}/batches": drawBatch,
  "GET /projects/{projectId}/releases": listReleases,
  "POST /projects/{projectId}/releases": freezeRelease,
  "POST /projects/{projectId}/split-previews": previewSplits,
  "GET /projects/{projectId}/releases/{releaseId}": getRelease,
  "GET /projects/{projectId}/releases/{releaseId}/pairs": listReleasePairs,
  "GET /projects/{projectId}/mining": getMining,
  "POST /projects/{projectId}/mining/sources": addSource,
  "DELETE /projects/{projectId}/mining/sources/{sourceId}": removeSource,
  "GET /projects/{projectId}/mining/candidates": listCandidates,
  "PUT /projects/{projectId}/mining/candidates/{candidateId}/decision": decideCandidate,
  "PUT /projects/{projectId}/mining/rules": saveRules,
  "POST /projects/{projectId}/mining/rule-trials": tryRule,
  "POST /projects/{projectId}/mining/screenings": startScreening,
  "POST /projects/{projectId}/mining/screenings/{screeningId}/cancel": cancelScreening,
  "POST /projects/{projectId}/mining/screenings/{screeningId}/retry": retryScreening,
  "POST /projects/{projectId}/refinements": claimCandidate,
  "POST /projects/{projectId}/refinements/{refinementId}/draft": takeDraft,
  "POST /projects/{projectId}/refinements/{refinementId}/pair": refineCandidate,
  "POST /projects/{projectId}/refinements/{refinementId}/pass": passCandidate,
  "POST /projects/{projectId}/refinements/{refinementId}/undo": undoPass,
};
