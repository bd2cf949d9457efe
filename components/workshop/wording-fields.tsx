"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { useTranslations } from "use-intl";
import type { RubricContent } from "@/lib/domain/rubric";
import { scores } from "@/lib/domain/rubric";
import { TextArea } from "../form/controls";

type Props = { rubric: RubricContent; onChange: (rubric: RubricContent) => void };

export function WordingFields({ rubric, onChange }: Props): ReactNode {
  const t = useTranslations();
  const fold = useRef<HTMLDetailsElement>(null);
  // A level left empty will be refused, and the refusal must not be folded away.
  const incomplete = rubric.levels.some((level) => Object.values(level).some((text) => !text.trim()));
  useEffect(() => {
    if (incomplete && fold.current) fold.current.open = true;
  }, [incomplete]);
  return (
    <>
      <TextArea
        name="rubric.question"
        label={t("rubrics.question")}
        value={rubric.question}
        onChange={(event) => onChange({ ...rubric, question: event.target.value })}
      />
      <details ref={fold} className="rounded-lg border">
        <summary className="-outline-offset-2 px-3 py-2 font-medium">{t("workshop.editor.levels")}</summary>
        {scores.map((score, index) => (
          <div key={score} className="space-y-2 border-t p-3">
            {(["description", "example"] as const).map((part) => (
              <TextArea
                key={part}
                name={`rubric.levels.${index}.${part}`}
                label={t(`rubrics.${part}`, { score })}
                rows={1}
                value={rubric.levels[index]?.[part]}
                onChange={({ target: { value } }) =>
                  onChange({
                    ...rubric,
                    levels: rubric.levels.map((level, at) =>
                      at === index ? { ...level, [part]: value } : level,
                    ),
                  })
                }
              />
            ))}
          </div>
        ))}
      </details>
    </>
  );
}
