import type {} from "use-intl";
import { en } from "./en";
import type { Locale as KnownLocale } from "./locale";
import { zh } from "./zh";

export type Catalogue = typeof en;

/** Every language at once, for the server and the terminal. A browser loads only its reader's. */
export const catalogues: Record<KnownLocale, Catalogue> = { en, zh };

declare module "use-intl" {
  interface AppConfig {
    Locale: KnownLocale;
    Messages: Catalogue;
  }
}
