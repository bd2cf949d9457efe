"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Participation, Step } from "@/lib/features/participation/get-participation";
import { useMoney } from "../campaigns/use-money";
import { Form, FormActions, Submit } from "../form/form";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { LinkCards } from "../ui/link-cards";
import { Notice } from "../ui/notice";
import { Said } from "../ui/said";

const pages = { write: "write", validate: "validate", try: "fool", verify: "verify" } as const;

type Props = {
  projectId: string;
  participation: Participation;
  step: Extract<Step, { name: "work" }>;
  finish: () => Promise<void>;
};

export function WorkList({ projectId, participation: { offer, done }, step, finish }: Props): ReactNode {
  const t = useTranslations();
  const amount = useMoney(offer.currency);
  const cards = offer.work.map(({ work, cap, cents }) => {
    const count = step.left[work] ?? 0;
    return {
      href: `/projects/${projectId}/${pages[work]}`,
      title: t(`pages.${pages[work]}`),
      text: t("participation.done", { done: done[work], cap, amount: amount(cents) }),
      badge: count > 0 && <Badge tone="accent">{t("participation.left", { count })}</Badge>,
    };
  });
  return (
    <>
      {step.stop && (
        <Notice tone="warn">
          <Said message={step.stop.reason} />
        </Notice>
      )}
      {step.canFinish && (
        <Card title={t("participation.finishText")}>
          <Form onSubmit={finish}>
            <FormActions>
              <Submit className="max-sm:w-full">{t("participation.finish")}</Submit>
            </FormActions>
          </Form>
        </Card>
      )}
      {!step.stop && <LinkCards cards={cards} />}
      {!step.canFinish && <p className="text-muted">{t("participation.finishLater")}</p>}
    </>
  );
}
