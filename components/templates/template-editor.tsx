"use client";

import { Plus } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useDeferredValue } from "react";
import { useLocale, useTranslations } from "use-intl";
import { newTable, tidied } from "@/lib/domain/templates/edit-table";
import { type TemplateContent, templateLimits } from "@/lib/domain/templates/template";
import { slotsUsed } from "@/lib/domain/templates/template-problems";
import type { PhenomenonView } from "@/lib/features/phenomena/list-phenomena";
import type { TemplateDetail } from "@/lib/features/templates/get-template";
import { api } from "../api/api";
import { Checkbox, FieldGroup, TextField } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { dropDraft, useDraft } from "../form/use-draft";
import { useHydrated } from "../form/use-hydrated";
import { Kind } from "../pair/pair-editor";
import { emptyPair, PairFields, withoutBlanks } from "../pair/pair-fields";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { SlotTableFields } from "./slot-table";
import { TemplatePreview } from "./template-preview";

type Props = {
  projectId: string;
  userId: string;
  phenomena: PhenomenonView[];
  template: TemplateDetail | null;
};
type Draft = TemplateContent & { name: string; modelWritten: boolean };

const contentOf = ({ pair, tables }: Draft): TemplateContent => ({
  pair: withoutBlanks(pair),
  tables: tables.map(tidied),
});

export function TemplateEditor({ projectId, userId, phenomena, template }: Props): ReactNode {
  const t = useTranslations("templates.editor");
  const router = useRouter();
  const locale = useLocale();
  const hydrated = useHydrated();
  const firstOffered = phenomena.flatMap(({ name, offered }) => (offered ? name : [])).slice(0, 1);
  const draftKey = `template:${template ? `${template.id}:${template.version.number}` : projectId}:${userId}`;
  const [draft, setDraft] = useDraft<Draft>(draftKey, {
    name: template?.name ?? "",
    modelWritten: template?.modelWritten ?? false,
    ...(template?.content ?? { pair: emptyPair(firstOffered, locale), tables: [] }),
  });
  const { name, modelWritten, pair, tables } = draft;
  const change = (part: Partial<Draft>): void => setDraft({ ...draft, ...part });
  const previewed = contentOf(useDeferredValue(draft));
  const defined = tables.flatMap((table) => tidied(table).slots);
  const undefinedSlots = [...slotsUsed(pair)].filter((slot) => !defined.includes(slot));

  async function save(): Promise<void> {
    const input = { projectId, name, ...contentOf(draft) };
    const { templateId } = template
      ? await api("PUT /projects/{projectId}/templates/{templateId}", {
          ...input,
          templateId: template.id,
          version: template.version.number,
        }).then(() => ({ templateId: template.id }))
      : await api("POST /projects/{projectId}/templates", { ...input, modelWritten });
    dropDraft(draftKey);
    router.push(`/projects/${projectId}/templates/${templateId}`);
    router.refresh();
  }

  const addTable = (label: string, slot?: string): ReactNode => (
    <Button key={label} small onClick={() => change({ tables: [...tables, newTable(slot)] })}>
      <Plus aria-hidden />
      {label}
    </Button>
  );
  return (
    <Form onSubmit={save} className="flex flex-col gap-4 lg:grid lg:grid-cols-[3fr_2fr] lg:items-start">
      <fieldset disabled={!hydrated} className="max-lg:contents lg:min-w-0 lg:space-y-4">
        <Card>
          <div className="space-y-3">
            <TextField
              name="name"
              label={t("name")}
              value={name}
              onChange={({ target }) => change({ name: target.value })}
            />
            {!template && (
              <Checkbox
                label={t("modelWritten")}
                hint={t("modelWrittenHint")}
                checked={modelWritten}
                onChange={({ target }) => change({ modelWritten: target.checked })}
              />
            )}
          </div>
        </Card>
        <Kind pair={pair} phenomena={phenomena} onChange={(pair) => change({ pair })} />
        <Card title={t("pair")} description={t("pairText")}>
          <div className="space-y-4">
            <PairFields name="pair" pair={pair} onChange={(pair) => change({ pair })} />
          </div>
        </Card>
        <Card title={t("slots")} description={t("slotsText")}>
          <FieldGroup name="tables" label={t("slots")} hideLabel className="space-y-5">
            {Array.from(tables.entries(), ([index, table]) => (
              <SlotTableFields
                key={index}
                index={index}
                table={table}
                language={pair.language}
                onChange={(changed) => change({ tables: tables.with(index, changed) })}
                onRemove={() => {
                  if (tidied(table).rows.length > 0 && !window.confirm(t("confirmRemove"))) return;
                  change({ tables: tables.toSpliced(index, 1) });
                }}
              />
            ))}
            {tables.length < templateLimits.tables && (
              <div className="flex flex-wrap gap-2">
                {addTable(t("addTable"))}
                {undefinedSlots
                  .slice(0, 8)
                  .map((slot) => addTable(t("addTableFor", { slot: `{${slot}}` }), slot))}
              </div>
            )}
          </FieldGroup>
        </Card>
        <FormActions className="order-2">
          <Submit>{t("save")}</Submit>
        </FormActions>
      </fieldset>
      <TemplatePreview template={previewed} className="order-1 lg:sticky lg:top-4" />
    </Form>
  );
}
