import { type _Translator, createTranslator, type NamespaceKeys, type NestedKeyOf } from "use-intl/core";
import { type Catalogue, catalogues } from "@/lib/messages/catalogue";
import { requestLocale } from "./request-locale";

/** For pages. Components use `useTranslations`. */
export async function getTranslations<Namespace extends NamespaceKeys<Catalogue, NestedKeyOf<Catalogue>>>(
  namespace: Namespace,
): Promise<_Translator<Catalogue, Namespace>> {
  const locale = await requestLocale();
  return createTranslator({ locale, messages: catalogues[locale], timeZone: "UTC", namespace });
}
