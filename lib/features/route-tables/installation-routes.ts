import { anonymiseAccount, anonymiseMe } from "../accounts/anonymise";
import { changePassword } from "../accounts/change-password";
import { createAccount } from "../accounts/create-account";
import { createResetLink } from "../accounts/create-reset-link";
import { endSessions } from "../accounts/end-sessions";
import { exportMyData } from "../accounts/export-my-data";
import { getMe } from "../accounts/get-me";
import { listAccounts } from "../accounts/list-accounts";
import { resetPassword } from "../accounts/reset-password";
import { setAccountDisabled } from "../accounts/set-account-disabled";
import { unlinkIdentity } from "../accounts/unlink-identity";
import { createDemoProject } from "../demo/create-demo-project";
import { deleteEndpoint } from "../endpoints/delete-endpoint";
import { findLocalModels } from "../endpoints/find-local-models";
import { listEndpoints } from "../endpoints/list-endpoints";
import { listProjectModels } from "../endpoints/list-project-models";
import { saveEndpoint } from "../endpoints/save-endpoint";
import { testConnection } from "../endpoints/test-connection";
import { getMetrics } from "../installation/get-metrics";
import { listAuditEvents, listInstallationEvents } from "../installation/list-audit-events";
import { createInvite } from "../members/create-invite";
import { joinProject } from "../members/join-project";
import { listInvites } from "../members/list-invites";
import { listMembers } from "../members/list-members";
import { revokeInvite } from "../members/revoke-invite";
import { setRoles } from "../members/set-roles";
import { createProject } from "../projects/create-project";
import { getProject } from "../projects/get-project";
import { listProjects } from "../projects/list-projects";
import { updateProject } from "../projects/update-project";
import { createToken } from "../tokens/create-token";
import { listTokens } from "../tokens/list-tokens";
import { revokeToken } from "../tokens/revoke-token";

export const installationRoutes = {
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
  "GET /projects/{projectId}/models": listProjectModels,
};
