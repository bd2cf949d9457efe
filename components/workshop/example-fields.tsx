"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { ScoredExample } from "@/lib/domain/draft";
import { scores } from "@/lib/domain/rubric";
import { FieldGroup, SelectField, TextArea } from "../form/controls";
import { Button } from "../ui/button";

type Props = {
  index: number;
  example: ScoredExample;
  onChange: (example: ScoredExample) => void;
  onRemove: () => void;
};

export function ExampleFields({ index, example, onChange, onRemove }: Props): ReactNode {
  const t = useTranslations("workshop.editor");
  const [number, path] = [index + 1, `examples.${index}`];
  const picked = example.outputId !== null;
  const area = (part: "context" | "task" | "reply" | "reason"): ReactNode => (
    <TextArea
      key={part}
      name={`${path}.${part}`}
      label={t(part)}
      rows={1}
      value={example[part]}
      onChange={(event) => onChange({ ...example, [part]: event.target.value })}
    />
  );
  return (
    <div className="rounded-lg border p-3">
      <FieldGroup
        name={path}
        label={picked ? t("picked", { number, score: example.score }) : t("typed", { number })}
        className="space-y-3"
      >
        {picked ? (
          <p className="written text-muted">{example.reply}</p>
        ) : (
          <>
            {(["context", "task", "reply"] as const).map(area)}
            <SelectField
              name={`${path}.score`}
              label={t("score")}
              value={example.score}
              onChange={(event) => onChange({ ...example, score: Number(event.target.value) })}
              choices={[0, ...scores].map((score) => ({
                value: String(score),
                label: score === 0 ? t("chooseScore") : String(score),
              }))}
            />
          </>
        )}
        {area("reason")}
        <Button small aria-label={t("removeExample", { number })} onClick={onRemove}>
          {t("remove")}
        </Button>
      </FieldGroup>
    </div>
  );
}
