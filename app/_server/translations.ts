import { type _Translator, createTranslator, type NamespaceKeys, type NestedKeyOf } from "use-intl/core";
import { type Catalogue, catalogues, defaultLocale } from "@/lib/messages/catalogue";

/** For pages. Components use `useTranslations`. It is async so that the locale can come from the request. */
export async function getTranslations<Namespace extends NamespaceKeys<Catalogue, NestedKeyOf<Catalogue>>>(
  namespace: Namespace,
): Promise<_Translator<Catalogue, Namespace>> {
  return createTranslator({
    locale: defaultLocale,
    messages: catalogues[defaultLocale],
    timeZone: "UTC",
    namespace,
  });
}
