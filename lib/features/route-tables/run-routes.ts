import { cancelAttack } from "../attacker/cancel-attack";
import { compareWithCrowd } from "../attacker/compare-with-crowd";
import { getAttack } from "../attacker/get-attack";
import { listAttacks } from "../attacker/list-attacks";
import { retryAttack } from "../attacker/retry-attack";
import { startAttack } from "../attacker/start-attack";
import { addStarterScenarios } from "../conversations/add-starter-scenarios";
import { cancelConversations } from "../conversations/cancel-conversations";
import { createScenario } from "../conversations/create-scenario";
import { drawConversations } from "../conversations/draw-conversations";
import { getConversationRun } from "../conversations/get-conversation-run";
import { listConversationRuns } from "../conversations/list-conversation-runs";
import { listScenarios } from "../conversations/list-scenarios";
import { retryConversations } from "../conversations/retry-conversations";
import { reviseScenario } from "../conversations/revise-scenario";
import { startConversations } from "../conversations/start-conversations";
import { cancelExperiment } from "../experiments/cancel-experiment";
import { estimateExperiment } from "../experiments/estimate-experiment";
import { getExperiment } from "../experiments/get-experiment";
import { getExperimentResults } from "../experiments/get-experiment-results";
import { getSideBySide } from "../experiments/get-side-by-side";
import { listExperiments } from "../experiments/list-experiments";
import { retryExperiment } from "../experiments/retry-experiment";
import { startExperiment } from "../experiments/start-experiment";
import { getComparison } from "../gap/get-comparison";
import { getGap } from "../gap/get-gap";
import { getOverlap } from "../gap/get-overlap";
import { startNoContextRun, startReferencesRun } from "../gap/start-companion-run";
import { cancelRun } from "../runs/cancel-run";
import { estimateRuns } from "../runs/estimate-runs";
import { getRun } from "../runs/get-run";
import { listOutputs } from "../runs/list-outputs";
import { listRuns } from "../runs/list-runs";
import { retryRun } from "../runs/retry-run";
import { startRuns } from "../runs/start-runs";
import { countTrainingData, exportTrainingData } from "../training/export-training-data";

export const runRoutes = {
  "GET /projects/{projectId}/runs": listRuns,
  "POST /projects/{projectId}/run-estimates": estimateRuns,
  "POST /projects/{projectId}/runs": startRuns,
  "GET /projects/{projectId}/runs/{runId}": getRun,
  "POST /projects/{projectId}/runs/{runId}/cancel": cancelRun,
  "POST /projects/{projectId}/runs/{runId}/retry": retryRun,
  "GET /projects/{projectId}/runs/{runId}/outputs": listOutputs,
  "GET /projects/{projectId}/runs/{runId}/gap": getGap,
  "GET /projects/{projectId}/runs/{runId}/comparison": getComparison,
  "GET /projects/{projectId}/runs/{runId}/overlap": getOverlap,
  "POST /projects/{projectId}/runs/{runId}/references-run": startReferencesRun,
  "POST /projects/{projectId}/runs/{runId}/no-context-run": startNoContextRun,
  "GET /projects/{projectId}/experiments": listExperiments,
  "POST /projects/{projectId}/experiments": startExperiment,
  "POST /projects/{projectId}/experiment-estimates": estimateExperiment,
  "GET /projects/{projectId}/experiments/{experimentId}": getExperiment,
  "GET /projects/{projectId}/experiments/{experimentId}/results": getExperimentResults,
  "GET /projects/{projectId}/experiments/{experimentId}/replies": getSideBySide,
  "POST /projects/{projectId}/experiments/{experimentId}/cancel": cancelExperiment,
  "POST /projects/{projectId}/experiments/{experimentId}/retry": retryExperiment,
  "GET /projects/{projectId}/releases/{releaseId}/training-data": countTrainingData,
  "GET /projects/{projectId}/releases/{releaseId}/training-data.jsonl": exportTrainingData,
  "GET /projects/{projectId}/attacks": listAttacks,
  "POST /projects/{projectId}/attacks": startAttack,
  "GET /projects/{projectId}/attacks/{attackId}": getAttack,
  "GET /projects/{projectId}/attacks/{attackId}/comparison": compareWithCrowd,
  "POST /projects/{projectId}/attacks/{attackId}/cancel": cancelAttack,
  "POST /projects/{projectId}/attacks/{attackId}/retry": retryAttack,
  "GET /projects/{projectId}/scenarios": listScenarios,
  "POST /projects/{projectId}/scenarios": createScenario,
  "PUT /projects/{projectId}/scenarios/{scenarioId}": reviseScenario,
  "POST /projects/{projectId}/starter-scenarios": addStarterScenarios,
  "GET /projects/{projectId}/conversation-runs": listConversationRuns,
  "POST /projects/{projectId}/conversation-runs": startConversations,
  "GET /projects/{projectId}/conversation-runs/{conversationRunId}": getConversationRun,
  "POST /projects/{projectId}/conversation-runs/{conversationRunId}/cancel": cancelConversations,
  "POST /projects/{projectId}/conversation-runs/{conversationRunId}/retry": retryConversations,
  "POST /projects/{projectId}/conversation-samples": drawConversations,
};
