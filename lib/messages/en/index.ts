import accounts from "./accounts.json";
import anchors from "./anchors.json";
import arena from "./arena.json";
import attacker from "./attacker.json";
import browse from "./browse.json";
import calibration from "./calibration.json";
import campaigns from "./campaigns.json";
import card from "./card.json";
import common from "./common.json";
import conversations from "./conversations.json";
import dashboards from "./dashboards.json";
import endpoints from "./endpoints.json";
import errors from "./errors.json";
import experiments from "./experiments.json";
import exportsText from "./exports.json";
import files from "./files.json";
import forms from "./forms.json";
import gap from "./gap.json";
import gold from "./gold.json";
import guidelines from "./guidelines.json";
import imports from "./imports.json";
import installation from "./installation.json";
import itemReports from "./item-reports.json";
import members from "./members.json";
import mining from "./mining.json";
import models from "./models.json";
import overview from "./overview.json";
import pages from "./pages.json";
import pair from "./pair.json";
import pairs from "./pairs.json";
import participation from "./participation.json";
import projects from "./projects.json";
import quality from "./quality.json";
import releases from "./releases.json";
import report from "./report.json";
import rounds from "./rounds.json";
import rubrics from "./rubrics.json";
import runs from "./runs.json";
import settings from "./settings.json";
import shell from "./shell.json";
import splits from "./splits.json";
import starterNames from "./starter-names.json";
import stats from "./stats.json";
import task from "./task.json";
import templates from "./templates.json";
import tokens from "./tokens.json";
import training from "./training.json";
import workshop from "./workshop.json";
import write from "./write.json";

/** Every string that a person reads, in ICU message syntax. English defines the keys. */
export const en = {
  accounts,
  anchors,
  arena,
  attacker,
  calibration,
  campaigns,
  card,
  common,
  conversations,
  dashboards,
  endpoints,
  errors,
  experiments,
  exports: exportsText,
  files,
  forms,
  gap,
  gold,
  guidelines,
  imports,
  installation,
  itemReports,
  members,
  mining,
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
  starterNames,
  stats,
  task,
  templates,
  tokens,
  training,
  browse,
  splits,
  workshop,
  write,
};
