"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import { defaultSample, passesNeeded } from "@/lib/domain/templates/sample-verdict";
import { templateLimits } from "@/lib/domain/templates/template";
import type { Drawn } from "@/lib/features/templates/draw-batch";
import { api } from "../api/api";
import { NumberField } from "../form/controls";
import { Form, FormActions, Submit } from "../form/form";
import { SheetButton } from "../form/sheet-button";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";

type Props = { projectId: string; templateId: string };
type FormProps = Props & { done: () => void };

function SampleForm({ done, ...template }: FormProps): ReactNode {
  const t = useTranslations("templates");
  const [size, setSize] = useState<number>(defaultSample.size);
  const [percent, setPercent] = useState(100 * defaultSample.bar);
  const bar = percent / 100;
  const inRange =
    Number.isInteger(size) && size >= 1 && size <= templateLimits.sample && percent >= 1 && percent <= 99;
  const needed = inRange ? passesNeeded(size, bar) : null;
  return (
    <Form
      onSubmit={({ number }) =>
        api("POST /projects/{projectId}/templates/{templateId}/sample", {
          ...template,
          size,
          bar,
          seed: number("seed"),
        }).then(done)
      }
    >
      <p className="text-muted">{t("sample.text")}</p>
      <NumberField
        name="size"
        label={t("sample.size")}
        defaultValue={size}
        onChange={({ target }) => setSize(target.valueAsNumber)}
      />
      <NumberField
        name="percent"
        label={t("sample.bar")}
        hint={t("sample.barHint")}
        defaultValue={percent}
        onChange={({ target }) => setPercent(target.valueAsNumber)}
      />
      <NumberField name="seed" label={t("seed")} hint={t("sample.seedHint")} defaultValue={1} />
      <Notice tone={needed ? "accent" : "warn"}>
        {needed
          ? t("sample.rule", { needed, size })
          : inRange
            ? t("errors.cannotPass")
            : t("sample.range", { limit: templateLimits.sample })}
      </Notice>
      <FormActions>
        <Submit disabled={!needed}>{t("sample.send")}</Submit>
      </FormActions>
    </Form>
  );
}

export function SampleButton(props: Props): ReactNode {
  const t = useTranslations("templates.sample");
  return (
    <SheetButton variant="primary" label={t("open")}>
      {(done) => <SampleForm {...props} done={done} />}
    </SheetButton>
  );
}

function BatchForm({ done, passed, ...template }: FormProps & { passed: boolean }): ReactNode {
  const t = useTranslations();
  const [short, setShort] = useState<Drawn | null>(null);
  async function draw(size: number): Promise<void> {
    const drawn = await api("POST /projects/{projectId}/templates/{templateId}/batches", {
      ...template,
      size,
    });
    if (drawn.added === size && drawn.unusable === 0) done();
    else setShort(drawn);
  }
  if (short) {
    return (
      <div className="space-y-4">
        <Notice tone="warn">{t("templates.batch.short", short)}</Notice>
        <Button onClick={done}>{t("browse.done")}</Button>
      </div>
    );
  }
  return (
    <Form onSubmit={({ number }) => draw(number("size"))}>
      <p className="text-muted">{t(passed ? "templates.batch.passedText" : "templates.batch.waitingText")}</p>
      <NumberField
        name="size"
        label={t("templates.batch.size")}
        hint={t("templates.batch.sizeHint", { limit: templateLimits.batch })}
        defaultValue={100}
      />
      <FormActions>
        <Submit>{t("templates.batch.add")}</Submit>
      </FormActions>
    </Form>
  );
}

export function BatchButton(props: Props & { passed: boolean }): ReactNode {
  const t = useTranslations("templates.batch");
  return (
    <SheetButton variant="primary" label={t("open")}>
      {(done) => <BatchForm {...props} done={done} />}
    </SheetButton>
  );
}
