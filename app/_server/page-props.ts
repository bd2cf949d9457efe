import type { Metadata } from "next";
import type { Catalogue } from "@/lib/messages/catalogue";
import { getTranslations } from "./translations";

/** The query is unchecked here: the use case that gets it checks it. */
export type ProjectPageProps<Param extends string = never, Query = { page?: string }> = {
  params: Promise<Record<"projectId" | Param, string>>;
  searchParams: Promise<Query>;
};

/** A page's `generateMetadata`: its title in the browser is its name in the navigation. */
export function titled(page: keyof Catalogue["pages"]): () => Promise<Metadata> {
  return async () => ({ title: (await getTranslations("pages"))(page) });
}
