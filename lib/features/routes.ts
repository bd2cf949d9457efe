import { anonymiseAccount, anonymiseMe } from "./accounts/anonymise";
import { changePassword } from "./accounts/change-password";
import { createAccount } from "./accounts/create-account";
import { createResetLink } from "./accounts/create-reset-link";
import { endSessions } from "./accounts/end-sessions";
import { exportMyData } from "./accounts/export-my-data";
import { getMe } from "./accounts/get-me";
import { listAccounts } from "./accounts/list-accounts";
import { resetPassword } from "./accounts/reset-password";
import { setAccountDisabled } from "./accounts/set-account-disabled";
import { unlinkIdentity } from "./accounts/unlink-identity";
import { countUndrawn } from "./anchors/count-undrawn";
import { drawAnchors } from "./anchors/draw-anchors";
import { listAnchorSamples } from "./anchors/list-anchor-samples";
import { topUpAnchors } from "./anchors/top-up-anchors";
import { approveSpeech, holdSpeech } from "./arena/approve-speech";
import { cancelTournament } from "./arena/cancel-tournament";
import { drawComparisons } from "./arena/draw-comparisons";
import { getReplay } from "./arena/get-replay";
import { getTournament } from "./arena/get-tournament";
import { getTournamentAgreement } from "./arena/get-tournament-agreement";
import { getTournamentResults } from "./arena/get-tournament-results";
import { listComparisons } from "./arena/list-comparisons";
import { listGames } from "./arena/list-games";
import { listTournaments } from "./arena/list-tournaments";
import { listPlayers, openTable } from "./arena/open-table";
import { retryTournament } from "./arena/retry-tournament";
import { getSeat, listSeats, playMove, takeSeat } from "./arena/seats";
import { sendExchange } from "./arena/send-exchange";
import { estimateTournament, startTournament } from "./arena/start-tournament";
import { cancelAttack } from "./attacker/cancel-attack";
import { compareWithCrowd } from "./attacker/compare-with-crowd";
import { getAttack } from "./attacker/get-attack";
import { listAttacks } from "./attacker/list-attacks";
import { retryAttack } from "./attacker/retry-attack";
import { startAttack } from "./attacker/start-attack";
import { exportRatings } from "./calibration/export-ratings";
import { getCalibration } from "./calibration/get-calibration";
import { importRatings } from "./calibration/import-ratings";
import { listDisagreements } from "./calibration/list-disagreements";
import { listRaters } from "./calibration/list-raters";
import { listRatingSources } from "./calibration/list-rating-sources";
import { listSlices } from "./calibration/list-slices";
import { createCampaign } from "./campaigns/create-campaign";
import { getCampaign } from "./campaigns/get-campaign";
import { listCampaigns } from "./campaigns/list-campaigns";
import { updateCampaign } from "./campaigns/update-campaign";
import { addStarterScenarios } from "./conversations/add-starter-scenarios";
import { cancelConversations } from "./conversations/cancel-conversations";
import { createScenario } from "./conversations/create-scenario";
import { drawConversations } from "./conversations/draw-conversations";
import { getConversationRun } from "./conversations/get-conversation-run";
import { listConversationRuns } from "./conversations/list-conversation-runs";
import { listScenarios } from "./conversations/list-scenarios";
import { retryConversations } from "./conversations/retry-conversations";
import { reviseScenario } from "./conversations/revise-scenario";
import { startConversations } from "./conversations/start-conversations";
import { createDemoProject } from "./demo/create-demo-project";
import { deleteEndpoint } from "./endpoints/delete-endpoint";
import { findLocalModels } from "./endpoints/find-local-models";
import { listEndpoints } from "./endpoints/list-endpoints";
import { listProjectModels } from "./endpoints/list-project-models";
import { saveEndpoint } from "./endpoints/save-endpoint";
import { testConnection } from "./endpoints/test-connection";
import { cancelExperiment } from "./experiments/cancel-experiment";
import { estimateExperiment } from "./experiments/estimate-experiment";
import { getExperiment } from "./experiments/get-experiment";
import { getExperimentResults } from "./experiments/get-experiment-results";
import { getSideBySide } from "./experiments/get-side-by-side";
import { listExperiments } from "./experiments/list-experiments";
import { retryExperiment } from "./experiments/retry-experiment";
import { startExperiment } from "./experiments/start-experiment";
import { exportBadRows } from "./exports/export-bad-rows";
import { exportDataset, exportReleasePairs } from "./exports/export-release";
import { exportTable } from "./exports/export-table";
import { getComparison } from "./gap/get-comparison";
import { getGap } from "./gap/get-gap";
import { getOverlap } from "./gap/get-overlap";
import { startNoContextRun, startReferencesRun } from "./gap/start-companion-run";
import { addGold } from "./gold/add-gold";
import { listGold } from "./gold/list-gold";
import { makeGold } from "./gold/make-gold";
import { retireGold } from "./gold/retire-gold";
import { listGuidelines } from "./guidelines/list-guidelines";
import { publishGuidelines } from "./guidelines/publish-guidelines";
import { readGuidelines } from "./guidelines/read-guidelines";
import { cancelImport } from "./imports/cancel-import";
import { getImport, listImports } from "./imports/get-import";
import { previewImport } from "./imports/preview-import";
import { startImport } from "./imports/start-import";
import { uploadFile } from "./imports/upload-file";
import { getMetrics } from "./installation/get-metrics";
import { listAuditEvents, listInstallationEvents } from "./installation/list-audit-events";
import { decideReport } from "./item-reports/decide-report";
import { listReports } from "./item-reports/list-reports";
import { reportItem } from "./item-reports/report-item";
import { createInvite } from "./members/create-invite";
import { joinProject } from "./members/join-project";
import { listInvites } from "./members/list-invites";
import { listMembers } from "./members/list-members";
import { revokeInvite } from "./members/revoke-invite";
import { setRoles } from "./members/set-roles";
import { addSource } from "./mining/add-source";
import { cancelScreening } from "./mining/cancel-screening";
import { claimCandidate } from "./mining/claim-candidate";
import { decideCandidate } from "./mining/decide-candidate";
import { getMining } from "./mining/get-mining";
import { listCandidates } from "./mining/list-candidates";
import { passCandidate } from "./mining/pass-candidate";
import { refineCandidate } from "./mining/refine-candidate";
import { removeSource } from "./mining/remove-source";
import { retryScreening } from "./mining/retry-screening";
import { saveRules } from "./mining/save-rules";
import { startScreening } from "./mining/start-screening";
import { takeDraft } from "./mining/take-draft";
import { tryRule } from "./mining/try-rule";
import { undoPass } from "./mining/undo-pass";
import { addStarterPairs } from "./pairs/add-starter-pairs";
import { decidePairs } from "./pairs/decide-pairs";
import { editPairs } from "./pairs/edit-pairs";
import { getPair } from "./pairs/get-pair";
import { getPairHistory } from "./pairs/get-pair-history";
import { importPairs } from "./pairs/import-pairs";
import { listPairs } from "./pairs/list-pairs";
import { revisePair } from "./pairs/revise-pair";
import { writePair } from "./pairs/write-pair";
import { answerTraining, revealTraining } from "./participation/answer-training";
import { arriveAgainFromProlific, arriveFromProlific } from "./participation/arrive-from-prolific";
import { askBrief } from "./participation/ask-brief";
import { createReturnLink } from "./participation/create-return-link";
import { finishCampaign } from "./participation/finish-campaign";
import { getParticipation } from "./participation/get-participation";
import { giveConsent } from "./participation/give-consent";
import { joinCampaign, signUpForCampaign } from "./participation/join-campaign";
import { cancelPayout } from "./pay/cancel-payout";
import { exportParticipants } from "./pay/export-participants";
import { exportBonuses, exportPayout } from "./pay/export-payout";
import { recordPayout } from "./pay/record-payout";
import { listPhenomena } from "./phenomena/list-phenomena";
import { savePhenomenon } from "./phenomena/save-phenomenon";
import { createProject } from "./projects/create-project";
import { getProject } from "./projects/get-project";
import { listProjects } from "./projects/list-projects";
import { updateProject } from "./projects/update-project";
import { getPerson } from "./quality/get-person";
import { listPeople } from "./quality/list-people";
import { getRules, setRules } from "./quality/set-rules";
import { setStanding } from "./quality/set-standing";
import { freezeRelease } from "./releases/freeze-release";
import { getRelease } from "./releases/get-release";
import { listReleasePairs } from "./releases/list-release-pairs";
import { listReleases } from "./releases/list-releases";
import { previewSplits } from "./releases/preview-splits";
import { exportRatingsReport, exportReleaseReport } from "./report/export-report";
import { closeRound } from "./rounds/close-round";
import { explainAttempt } from "./rounds/explain-attempt";
import { getHardness } from "./rounds/get-hardness";
import { getRound } from "./rounds/get-round";
import { getSituation } from "./rounds/get-situation";
import { listMyFools } from "./rounds/list-my-fools";
import { listOpenRounds } from "./rounds/list-open-rounds";
import { listRounds } from "./rounds/list-rounds";
import { openRound } from "./rounds/open-round";
import { tryQuestion } from "./rounds/try-question";
import { tryReply } from "./rounds/try-reply";
import { listCriteria } from "./rubrics/list-criteria";
import { listGuidance } from "./rubrics/list-guidance";
import { saveCriterion } from "./rubrics/save-criterion";
import { cancelRun } from "./runs/cancel-run";
import { estimateRuns } from "./runs/estimate-runs";
import { getRun } from "./runs/get-run";
import { listOutputs } from "./runs/list-outputs";
import { listRuns } from "./runs/list-runs";
import { retryRun } from "./runs/retry-run";
import { startRuns } from "./runs/start-runs";
import { claimTask } from "./tasks/claim-task";
import { releaseTasks } from "./tasks/release-tasks";
import { revealPair } from "./tasks/reveal-pair";
import { skipTask } from "./tasks/skip-task";
import { submitTask } from "./tasks/submit-task";
import { undoTask } from "./tasks/undo-task";
import { addStarterTemplates } from "./templates/add-starter-templates";
import { createTemplate } from "./templates/create-template";
import { drawBatch } from "./templates/draw-batch";
import { drawSample } from "./templates/draw-sample";
import { getTemplate } from "./templates/get-template";
import { listTemplates } from "./templates/list-templates";
import { reviseTemplate } from "./templates/revise-template";
import { createToken } from "./tokens/create-token";
import { listTokens } from "./tokens/list-tokens";
import { revokeToken } from "./tokens/revoke-token";
import { countTrainingData, exportTrainingData } from "./training/export-training-data";
import { adoptDraft } from "./workshop/adopt-draft";
import { cancelTrial } from "./workshop/cancel-trial";
import { compareTrial } from "./workshop/compare-trial";
import { getJudgeChecks } from "./workshop/get-judge-checks";
import { getWorkshop } from "./workshop/get-workshop";
import { listMeasurements } from "./workshop/list-measurements";
import { listTuningReplies } from "./workshop/list-tuning-replies";
import { measureDraft } from "./workshop/measure-draft";
import { retryTrial } from "./workshop/retry-trial";
import { splitSample } from "./workshop/split-sample";
import { startCheck } from "./workshop/start-check";
import { tryDraft } from "./workshop/try-draft";

/**
 * The use cases that HTTP reaches, under /api/v1. A route's input is its path's parameters, with its
 * query or its body. The browser's client and the OpenAPI document both come from this table.
 */
export const routes = {
  "GET /metrics": getMetrics,
  "GET /audit-events": listInstallationEvents,
  "GET /projects/{projectId}/audit-events": listAuditEvents,
  "GET /me/tokens": listTokens,
  "POST /me/tokens": createToken,
  "DELETE /me/tokens/{tokenId}": revokeToken,
  "POST /me/sign-outs": endSessions,
  "GET /me": getMe,
  "POST /me/password": changePassword,
  "DELETE /me/identity": unlinkIdentity,
  "GET /me/data.json": exportMyData,
  "POST /me/anonymise": anonymiseMe,
  "POST /accounts/{userId}/anonymise": anonymiseAccount,
  "GET /accounts": listAccounts,
  "POST /accounts": createAccount,
  "PATCH /accounts/{userId}": setAccountDisabled,
  "POST /accounts/{userId}/reset-links": createResetLink,
  "POST /password-resets": resetPassword,
  "POST /memberships": joinProject,
  "POST /campaign-accounts": signUpForCampaign,
  "POST /participations": joinCampaign,
  "POST /prolific-accounts": arriveFromProlific,
  "POST /prolific-participations": arriveAgainFromProlific,
  "GET /endpoints": listEndpoints,
  "POST /endpoints": saveEndpoint,
  "PUT /endpoints/{endpointId}": saveEndpoint,
  "DELETE /endpoints/{endpointId}": deleteEndpoint,
  "POST /connection-tests": testConnection,
  "POST /local-model-searches": findLocalModels,
  "GET /projects": listProjects,
  "POST /projects": createProject,
  "POST /demo-projects": createDemoProject,
  "GET /projects/{projectId}": getProject,
  "PATCH /projects/{projectId}": updateProject,
  "GET /projects/{projectId}/members": listMembers,
  "PUT /projects/{projectId}/members/{userId}": setRoles,
  "GET /projects/{projectId}/invites": listInvites,
  "POST /projects/{projectId}/invites": createInvite,
  "DELETE /projects/{projectId}/invites/{inviteId}": revokeInvite,
  "GET /projects/{projectId}/campaigns": listCampaigns,
  "POST /projects/{projectId}/campaigns": createCampaign,
  "GET /projects/{projectId}/campaigns/{campaignId}": getCampaign,
  "PATCH /projects/{projectId}/campaigns/{campaignId}": updateCampaign,
  "GET /projects/{projectId}/campaigns/{campaignId}/participants.csv": exportParticipants,
  "POST /projects/{projectId}/campaigns/{campaignId}/payouts": recordPayout,
  "GET /projects/{projectId}/payouts/{payoutId}/payout.csv": exportPayout,
  "GET /projects/{projectId}/payouts/{payoutId}/bonuses.txt": exportBonuses,
  "POST /projects/{projectId}/payouts/{payoutId}/cancel": cancelPayout,
  "GET /projects/{projectId}/participation": getParticipation,
  "POST /projects/{projectId}/participation/consent": giveConsent,
  "POST /projects/{projectId}/participation/training-reveals": revealTraining,
  "POST /projects/{projectId}/participation/training-answers": answerTraining,
  "POST /projects/{projectId}/participation/finish": finishCampaign,
  "POST /projects/{projectId}/briefs": askBrief,
  "GET /projects/{projectId}/guidelines": listGuidelines,
  "POST /projects/{projectId}/guidelines": publishGuidelines,
  "POST /projects/{projectId}/guidelines-readings": readGuidelines,
  "POST /projects/{projectId}/people/{userId}/return-links": createReturnLink,
  "GET /projects/{projectId}/people": listPeople,
  "GET /projects/{projectId}/people/{userId}": getPerson,
  "PUT /projects/{projectId}/people/{userId}/standing": setStanding,
  "GET /projects/{projectId}/quality-rules": getRules,
  "PATCH /projects/{projectId}/quality-rules": setRules,
  "GET /projects/{projectId}/gold": listGold,
  "POST /projects/{projectId}/gold": addGold,
  "POST /projects/{projectId}/derived-gold": makeGold,
  "PATCH /projects/{projectId}/gold/{goldId}": retireGold,
  "GET /projects/{projectId}/item-reports": listReports,
  "POST /projects/{projectId}/item-reports": reportItem,
  "PATCH /projects/{projectId}/item-reports/{reportId}": decideReport,
  "GET /projects/{projectId}/phenomena": listPhenomena,
  "POST /projects/{projectId}/phenomena": savePhenomenon,
  "GET /projects/{projectId}/criteria": listCriteria,
  "POST /projects/{projectId}/criteria": saveCriterion,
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
  "POST /projects/{projectId}/assignments": claimTask,
  "POST /projects/{projectId}/assignments/{assignmentId}/reveal": revealPair,
  "POST /projects/{projectId}/assignments/{assignmentId}/submit": submitTask,
  "POST /projects/{projectId}/assignments/{assignmentId}/undo": undoTask,
  "POST /projects/{projectId}/released-assignments": releaseTasks,
  "POST /projects/{projectId}/assignments/{assignmentId}/skip": skipTask,
  "GET /projects/{projectId}/rounds": listRounds,
  "POST /projects/{projectId}/rounds": openRound,
  "GET /projects/{projectId}/rounds/{roundId}": getRound,
  "POST /projects/{projectId}/rounds/{roundId}/close": closeRound,
  "GET /projects/{projectId}/rounds/{roundId}/situation": getSituation,
  "POST /projects/{projectId}/rounds/{roundId}/attempts": tryReply,
  "POST /projects/{projectId}/rounds/{roundId}/questions": tryQuestion,
  "PUT /projects/{projectId}/attempts/{attemptId}/explanation": explainAttempt,
  "GET /projects/{projectId}/open-rounds": listOpenRounds,
  "GET /projects/{projectId}/fools": listMyFools,
  "GET /projects/{projectId}/runs/{runId}/hardness": getHardness,
  "GET /projects/{projectId}/releases": listReleases,
  "POST /projects/{projectId}/releases": freezeRelease,
  "POST /projects/{projectId}/split-previews": previewSplits,
  "GET /projects/{projectId}/releases/{releaseId}": getRelease,
  "GET /projects/{projectId}/releases/{releaseId}/pairs": listReleasePairs,
  "GET /projects/{projectId}/models": listProjectModels,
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

  "POST /projects/{projectId}/tournament-estimates": estimateTournament,
  "GET /projects/{projectId}/tournaments": listTournaments,
  "POST /projects/{projectId}/tournaments": startTournament,
  "POST /projects/{projectId}/tables": openTable,
  "GET /projects/{projectId}/tournaments/{tournamentId}": getTournament,
  "POST /projects/{projectId}/tournaments/{tournamentId}/cancel": cancelTournament,
  "POST /projects/{projectId}/tournaments/{tournamentId}/retry": retryTournament,
  "GET /projects/{projectId}/tournaments/{tournamentId}/results": getTournamentResults,
  "GET /projects/{projectId}/tournaments/{tournamentId}/games": listGames,
  "GET /projects/{projectId}/tournaments/{tournamentId}/comparisons": listComparisons,
  "POST /projects/{projectId}/tournaments/{tournamentId}/sample": drawComparisons,
  "GET /projects/{projectId}/tournaments/{tournamentId}/agreement": getTournamentAgreement,
  "GET /projects/{projectId}/games/{gameId}": getReplay,
  "PATCH /projects/{projectId}/games/{gameId}": holdSpeech,
  "POST /projects/{projectId}/games/{gameId}/approvals": approveSpeech,
  "POST /projects/{projectId}/games/{gameId}/candidates": sendExchange,
  "GET /projects/{projectId}/players": listPlayers,
  "GET /projects/{projectId}/seats": listSeats,
  "GET /projects/{projectId}/games/{gameId}/seat": getSeat,
  "POST /projects/{projectId}/games/{gameId}/seat": takeSeat,
  "POST /projects/{projectId}/games/{gameId}/moves": playMove,

  "POST /projects/{projectId}/conversation-samples": drawConversations,
  "POST /projects/{projectId}/refinements": claimCandidate,
  "POST /projects/{projectId}/refinements/{refinementId}/draft": takeDraft,
  "POST /projects/{projectId}/refinements/{refinementId}/pair": refineCandidate,
  "POST /projects/{projectId}/refinements/{refinementId}/pass": passCandidate,
  "POST /projects/{projectId}/refinements/{refinementId}/undo": undoPass,
  "GET /projects/{projectId}/anchor-samples": listAnchorSamples,
  "POST /projects/{projectId}/anchor-samples": drawAnchors,
  "GET /projects/{projectId}/anchor-samples/{sampleId}/undrawn": countUndrawn,
  "POST /projects/{projectId}/anchor-samples/{sampleId}/top-ups": topUpAnchors,
  "POST /projects/{projectId}/uploads": uploadFile,
  "POST /projects/{projectId}/uploads/{uploadId}/previews": previewImport,
  "POST /projects/{projectId}/uploads/{uploadId}/imports": startImport,
  "GET /projects/{projectId}/imports": listImports,
  "GET /projects/{projectId}/imports/{importId}": getImport,
  "POST /projects/{projectId}/imports/{importId}/cancel": cancelImport,
  "GET /projects/{projectId}/imports/{importId}/bad-rows": exportBadRows,
  "GET /projects/{projectId}/export": exportTable,
  "GET /projects/{projectId}/releases/{releaseId}/dataset.zip": exportDataset,
  "GET /projects/{projectId}/releases/{releaseId}/export": exportReleasePairs,
  "POST /projects/{projectId}/rating-imports": importRatings,
  "GET /projects/{projectId}/rating-sources": listRatingSources,
  "GET /projects/{projectId}/rating-sources/{sourceId}/calibration": getCalibration,
  "GET /projects/{projectId}/rating-sources/{sourceId}/slices": listSlices,
  "GET /projects/{projectId}/rating-sources/{sourceId}/raters": listRaters,
  "GET /projects/{projectId}/rating-sources/{sourceId}/disagreements": listDisagreements,
  "GET /projects/{projectId}/rating-sources/{sourceId}/export": exportRatings,
  "GET /projects/{projectId}/rating-sources/{sourceId}/report.html": exportRatingsReport,
  "GET /projects/{projectId}/releases/{releaseId}/report.html": exportReleaseReport,
};

export type Routes = typeof routes;
