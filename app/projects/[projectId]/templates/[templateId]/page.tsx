import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { BatchButton, SampleButton } from "@/components/templates/draw-buttons";
import { TemplatePreview } from "@/components/templates/template-preview";
import { VersionCard } from "@/components/templates/version-card";
import { LinkButton } from "@/components/ui/button";
import { Page } from "@/components/ui/page";
import { getTemplate } from "@/lib/features/templates/get-template";

export const generateMetadata = titled("templates");

export default async function TemplatePage({ params }: ProjectPageProps<"templateId">): Promise<ReactNode> {
  const { projectId, templateId } = await params;
  const ids = { projectId, templateId };
  const [{ name, modelWritten, content, version, earlier }, words, t] = await Promise.all([
    load(getTemplate, ids),
    readerWords(),
    getTranslations("templates"),
  ]);
  const base = `/projects/${projectId}`;
  const { sample, usedUp } = version;
  const actions = (
    <>
      <LinkButton href={`${base}/templates/edit?templateId=${templateId}`}>{t("edit")}</LinkButton>
      {!sample && <SampleButton {...ids} />}
      {sample && sample.verdict !== "failed" && !usedUp && (
        <BatchButton {...ids} passed={sample.verdict === "passed"} />
      )}
    </>
  );
  const about = [
    words.names(content.pair.phenomenon),
    content.pair.language,
    modelWritten && t("modelWritten"),
  ];
  return (
    <Page
      title={<span className="written">{name}</span>}
      description={about.filter(Boolean).join(" · ")}
      actions={actions}
    >
      <div className="grid items-start gap-4 lg:grid-cols-2">
        <div className="min-w-0 space-y-4">
          {[version, ...earlier].map((one) => (
            <VersionCard
              key={one.number}
              version={one}
              pairsHref={`${base}/pairs?templateId=${templateId}&version=${one.number}`}
            />
          ))}
        </div>
        <TemplatePreview template={content} />
      </div>
    </Page>
  );
}
