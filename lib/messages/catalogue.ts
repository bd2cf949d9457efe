import type {} from "use-intl";
import accounts from "./en/accounts.json";
import anchors from "./en/anchors.json";
import calibration from "./en/calibration.json";
import campaigns from "./en/campaigns.json";
import common from "./en/common.json";
import dashboards from "./en/dashboards.json";
import endpoints from "./en/endpoints.json";
import errors from "./en/errors.json";
import files from "./en/files.json";
import forms from "./en/forms.json";
import gap from "./en/gap.json";
import gold from "./en/gold.json";
import guidelines from "./en/guidelines.json";
import imports from "./en/imports.json";
import itemReports from "./en/item-reports.json";
import members from "./en/members.json";
import models from "./en/models.json";
import overview from "./en/overview.json";
import pages from "./en/pages.json";
import pair from "./en/pair.json";
import pairs from "./en/pairs.json";
import participation from "./en/participation.json";
import projects from "./en/projects.json";
import quality from "./en/quality.json";
import releases from "./en/releases.json";
import report from "./en/report.json";
import rounds from "./en/rounds.json";
import rubrics from "./en/rubrics.json";
import runs from "./en/runs.json";
import settings from "./en/settings.json";
import shell from "./en/shell.json";
import stats from "./en/stats.json";
import task from "./en/task.json";
import workshop from "./en/workshop.json";
import write from "./en/write.json";

/** Every string that a person reads, in ICU message syntax. English defines the keys. */
const en = {
  accounts,
  anchors,
  calibration,
  campaigns,
  common,
  dashboards,
  endpoints,
  errors,
  files,
  forms,
  gap,
  gold,
  guidelines,
  imports,
  itemReports,
  members,
  models,
  overview,
  pages,
  pair,
  pairs,
  participation,
  projects,
  quality,
  releases,
  report,
  rounds,
  rubrics,
  runs,
  settings,
  shell,
  stats,
  task,
  workshop,
  write,
};

export const catalogues = { en };
export type Catalogue = typeof en;
export type Locale = keyof typeof catalogues;
export const defaultLocale: Locale = "en";

declare module "use-intl" {
  interface AppConfig {
    Locale: Locale;
    Messages: Catalogue;
  }
}
