import type { ReactNode } from "react";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { Returning } from "@/components/participation/join-forms";
import { Outside } from "@/components/shell/outside";

export const generateMetadata = titled("signIn");

export default async function ReturnPage(): Promise<ReactNode> {
  const t = await getTranslations("participation");
  return (
    <Outside title={t("returning")}>
      <Returning />
    </Outside>
  );
}
