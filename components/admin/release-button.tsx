"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { type SplitReport, type Splitting, splits } from "@/lib/domain/splits/splitting";
import { api } from "../api/api";
import { Checkbox, FieldGroup, NumberField, SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { SplitFindings } from "../releases/split-findings";

/** `earlier` is whether any release has splits already. */
type Props = { projectId: string; accepted: number; number: number; earlier: boolean };

const ways = ["none", "seed", "file"] as const;
const defaultShares = { train: 80, validation: 10, test: 10 };

function splittingOf({ text, number, checked }: FormValues): Splitting | undefined {
  const by = text("splitting.by");
  if (by !== "seed") return by === "file" ? { by } : undefined;
  const share = (split: string): number => number(`splitting.shares.${split}`);
  return {
    by,
    seed: number("splitting.seed"),
    shares: { train: share("train"), validation: share("validation"), test: share("test") },
    keepEarlier: checked("splitting.keepEarlier"),
  };
}

function ReleaseForm({
  projectId,
  accepted,
  number,
  earlier,
  done,
}: Props & { done: () => void }): ReactNode {
  const t = useTranslations();
  const [way, setWay] = useState<(typeof ways)[number]>("none");
  const [report, setReport] = useState<SplitReport | null>(null);
  async function send(values: FormValues, intent: string): Promise<void> {
    const splitting = splittingOf(values);
    if (splitting && intent !== "freeze") {
      return setReport(await api("POST /projects/{projectId}/split-previews", { projectId, splitting }));
    }
    await api("POST /projects/{projectId}/releases", { projectId, name: values.text("name"), splitting });
    done();
  }
  return (
    <Form onSubmit={send}>
      <p className="text-muted">{t("releases.freezeText", { count: accepted })}</p>
      <TextField
        name="name"
        label={t("releases.name")}
        defaultValue={t("releases.defaultName", { number })}
      />
      <div className="space-y-4" onChange={() => setReport(null)}>
        <SelectField
          name="splitting.by"
          label={t("splits.title")}
          hint={t(`splits.wayHints.${way}`)}
          value={way}
          choices={ways.map((value) => ({ value, label: t(`splits.ways.${value}`) }))}
          onChange={({ target }) => setWay(target.value as typeof way)}
        />
        {way === "seed" && (
          <>
            <FieldGroup
              name="splitting.shares"
              label={t("splits.shares")}
              hideLabel
              className="grid grid-cols-3 gap-3"
            >
              {splits.map((split) => (
                <NumberField
                  key={split}
                  name={`splitting.shares.${split}`}
                  label={t("splits.share", { split: t(`splits.names.${split}`) })}
                  defaultValue={defaultShares[split]}
                />
              ))}
            </FieldGroup>
            <NumberField
              name="splitting.seed"
              label={t("splits.seed")}
              hint={t("splits.seedHint")}
              defaultValue={1}
            />
            {earlier && (
              <Checkbox
                name="splitting.keepEarlier"
                label={t("splits.keepEarlier")}
                hint={t("splits.keepEarlierHint")}
                defaultChecked
              />
            )}
          </>
        )}
      </div>
      {report && <SplitFindings projectId={projectId} report={report} />}
      <FormActions>
        {way !== "none" && (
          <Submit variant="secondary" value="check">
            {t("splits.check")}
          </Submit>
        )}
        <Submit value="freeze">{t("releases.freeze")}</Submit>
      </FormActions>
    </Form>
  );
}

export function ReleaseButton(props: Props): ReactNode {
  const t = useTranslations("releases");
  return (
    <SheetButton variant="primary" label={t("new")}>
      {(done) => <ReleaseForm {...props} done={done} />}
    </SheetButton>
  );
}
