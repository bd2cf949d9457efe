import { createCampaign } from "../campaigns/create-campaign";
import { getCampaign } from "../campaigns/get-campaign";
import { listCampaigns } from "../campaigns/list-campaigns";
import { updateCampaign } from "../campaigns/update-campaign";
import { addGold } from "../gold/add-gold";
import { listGold } from "../gold/list-gold";
import { makeGold } from "../gold/make-gold";
import { retireGold } from "../gold/retire-gold";
import { listGuidelines } from "../guidelines/list-guidelines";
import { publishGuidelines } from "../guidelines/publish-guidelines";
import { readGuidelines } from "../guidelines/read-guidelines";
import { decideReport } from "../item-reports/decide-report";
import { listReports } from "../item-reports/list-reports";
import { reportItem } from "../item-reports/report-item";
import { answerTraining, revealTraining } from "../participation/answer-training";
import { arriveAgainFromProlific, arriveFromProlific } from "../participation/arrive-from-prolific";
import { askBrief } from "../participation/ask-brief";
import { createReturnLink } from "../participation/create-return-link";
import { finishCampaign } from "../participation/finish-campaign";
import { getParticipation } from "../participation/get-participation";
import { giveConsent } from "../participation/give-consent";
import { joinCampaign, signUpForCampaign } from "../participation/join-campaign";
import { cancelPayout } from "../pay/cancel-payout";
import { exportParticipants } from "../pay/export-participants";
import { exportBonuses, exportPayout } from "../pay/export-payout";
import { recordPayout } from "../pay/record-payout";
import { getPerson } from "../quality/get-person";
import { listPeople } from "../quality/list-people";
import { getRules, setRules } from "../quality/set-rules";
import { setStanding } from "../quality/set-standing";
import { closeRound } from "../rounds/close-round";
import { explainAttempt } from "../rounds/explain-attempt";
import { getHardness } from "../rounds/get-hardness";
import { getRound } from "../rounds/get-round";
import { getSituation } from "../rounds/get-situation";
import { listMyFools } from "../rounds/list-my-fools";
import { listOpenRounds } from "../rounds/list-open-rounds";
import { listRounds } from "../rounds/list-rounds";
import { openRound } from "../rounds/open-round";
import { tryQuestion } from "../rounds/try-question";
import { tryReply } from "../rounds/try-reply";
import { claimTask } from "../tasks/claim-task";
import { releaseTasks } from "../tasks/release-tasks";
import { revealPair } from "../tasks/reveal-pair";
import { skipTask } from "../tasks/skip-task";
import { submitTask } from "../tasks/submit-task";
import { undoTask } from "../tasks/undo-task";

export const crowdRoutes = {
  "POST /campaign-accounts": signUpForCampaign,
  "POST /participations": joinCampaign,
  "POST /prolific-accounts": arriveFromProlific,
  "POST /prolific-participations": arriveAgainFromProlific,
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
};
