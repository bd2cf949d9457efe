"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { PersonQuality } from "@/lib/features/quality/describe-people";
import { api } from "../api/api";
import { ActionButton } from "../form/action-button";
import { TextArea } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";

const route = "PUT /projects/{projectId}/people/{userId}/standing";

type Props = { projectId: string } & Pick<PersonQuality, "userId" | "state">;

export function StandingButtons({ state, ...person }: Props): ReactNode {
  const t = useTranslations("quality.actions");
  const stop = (action: "pause" | "reject", state: "paused" | "rejected"): ReactNode => (
    <SheetButton variant={action === "reject" ? "danger" : "secondary"} label={t(action)}>
      {(done) => (
        <Form onSubmit={({ text }) => api(route, { ...person, state, note: text("note") }).then(done)}>
          <p>{t(`${action}Text`)}</p>
          <TextArea name="note" label={t("note")} hint={t("noteHint")} />
          <FormActions>
            <Submit>{t(action)}</Submit>
          </FormActions>
        </Form>
      )}
    </SheetButton>
  );
  return (
    <>
      {state === "active" ? (
        stop("pause", "paused")
      ) : (
        <ActionButton route={route} input={{ ...person, state: "active" }}>
          {t(state === "paused" ? "resume" : "restore")}
        </ActionButton>
      )}
      {state !== "rejected" && stop("reject", "rejected")}
    </>
  );
}
