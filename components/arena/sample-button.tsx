"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { SampleFields } from "../admin/sample-fields";
import { api } from "../api/api";
import { Form, type FormValues } from "../form/form";
import { SheetButton } from "../form/sheet-button";

export function SampleButton({
  scorers,
  ...ids
}: {
  projectId: string;
  tournamentId: string;
  scorers: number;
}): ReactNode {
  const t = useTranslations("arena.sample");
  const draw = ({ number }: FormValues): Promise<unknown> =>
    api("POST /projects/{projectId}/tournaments/{tournamentId}/sample", {
      ...ids,
      size: number("size"),
      overlap: number("overlap"),
      seed: number("seed"),
    });
  return (
    <SheetButton label={t("new")}>
      {(done) => (
        <Form onSubmit={(values) => draw(values).then(done)}>
          <p className="text-muted">{t("text")}</p>
          <SampleFields size={100} sizeHint={t("sizeHint")} scorers={scorers} />
        </Form>
      )}
    </SheetButton>
  );
}
