import { exportBadRows } from "../exports/export-bad-rows";
import { exportDataset, exportReleasePairs } from "../exports/export-release";
import { exportTable } from "../exports/export-table";
import { cancelImport } from "../imports/cancel-import";
import { getImport, listImports } from "../imports/get-import";
import { previewImport } from "../imports/preview-import";
import { startImport } from "../imports/start-import";
import { uploadFile } from "../imports/upload-file";
import { exportRatingsReport, exportReleaseReport } from "../report/export-report";

export const fileRoutes = {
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
  "GET /projects/{projectId}/rating-sources/{sourceId}/report.html": exportRatingsReport,
  "GET /projects/{projectId}/releases/{releaseId}/report.html": exportReleaseReport,
};
