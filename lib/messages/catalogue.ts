import type {} from "use-intl";
import common from "./en/common.json";
import errors from "./en/errors.json";
import files from "./en/files.json";
import forms from "./en/forms.json";
import models from "./en/models.json";
import stats from "./en/stats.json";

/** Every string that a person reads, in ICU message syntax. English defines the keys. */
const en = { common, errors, files, forms, models, stats };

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
