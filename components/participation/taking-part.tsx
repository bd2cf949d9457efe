"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { Participation, Step } from "@/lib/features/participation/get-participation";
import { api } from "../api/api";
import { Form, FormActions, Submit } from "../form/form";
import { sendLeftBehind } from "../task/unsent-answer";
import { LeftBehind } from "../task/unsent-notice";
import { buttonClass } from "../ui/button";
import { Card } from "../ui/card";
import { Page } from "../ui/page";
import { ConsentForm } from "./consent-form";
import { Earnings } from "./earnings";
import { Training } from "./training";
import { WorkList } from "./work-list";

export function Ending({
  step: { name, completion },
}: {
  step: Extract<Step, { completion: unknown }>;
}): ReactNode {
  const t = useTranslations("participation");
  return (
    <Card title={t(`${name}.title`)} description={t(`${name}.text`)}>
      {completion && (
        <div className="space-y-3">
          <p>
            <span className="block text-muted text-xs">{t("code")}</span>
            <code className="select-all font-semibold text-xl">{completion.code}</code>
          </p>
          {completion.url && (
            <a
              href={completion.url}
              rel="noreferrer"
              className={buttonClass({ variant: "primary" }, "max-sm:w-full")}
            >
              {t("toProlific")}
            </a>
          )}
        </div>
      )}
      {!completion && name === "screenedOut" && <p>{t("screenedOut.noCode")}</p>}
    </Card>
  );
}

type Props = { projectId: string; userId: string; initial: Participation };

/** A participant's home: whichever step is next, from consent to the completion code. */
export function TakingPart({ projectId, userId, initial }: Props): ReactNode {
  const t = useTranslations("participation");
  const [participation, setParticipation] = useState(initial);
  const { offer, step } = participation;
  async function reload(): Promise<void> {
    setParticipation(
      (await api("GET /projects/{projectId}/participation", { projectId })).participation ?? initial,
    );
    window.scrollTo({ top: 0 });
  }
  async function finish(): Promise<void> {
    await sendLeftBehind(projectId, userId);
    setParticipation(await api("POST /projects/{projectId}/participation/finish", { projectId }));
  }

  if ("itemId" in step) return <Training key={step.itemId} {...{ projectId, userId, step, reload }} />;
  return (
    <Page title={offer.name}>
      <LeftBehind projectId={projectId} userId={userId} onSent={reload} />
      {step.name === "consent" && (
        <Card className="max-w-xl">
          <ConsentForm
            offer={offer}
            onAgree={(consent) =>
              api("POST /projects/{projectId}/participation/consent", { projectId, ...consent }).then(reload)
            }
          />
        </Card>
      )}
      {step.name === "guidelines" && (
        <Card className="max-w-3xl" title={t("guidelinesTitle")}>
          <Form
            onSubmit={() =>
              api("POST /projects/{projectId}/guidelines-readings", {
                projectId,
                version: step.version,
              }).then(reload)
            }
          >
            <p className="written leading-relaxed">{step.text}</p>
            <FormActions>
              <Submit className="max-sm:w-full">{t("guidelinesRead")}</Submit>
            </FormActions>
          </Form>
        </Card>
      )}
      {step.name === "work" && <WorkList {...{ projectId, participation, step, finish }} />}
      {"completion" in step && <Ending step={step} />}
      {(step.name === "work" || step.name === "finished") && <Earnings participation={participation} />}
    </Page>
  );
}
