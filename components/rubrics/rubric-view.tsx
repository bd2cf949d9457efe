"use client";

import { type ReactNode, use } from "react";
import { useTranslations } from "use-intl";
import type { RubricContent } from "@/lib/domain/rubric";
import { StarterRenderings } from "../shell/messages";

function Wording({ rubric }: { rubric: RubricContent }): ReactNode {
  return (
    <>
      <p className="written">{rubric.question}</p>
      <ol className="list-decimal space-y-2 pl-5 marker:font-semibold">
        {rubric.levels.map(({ description, example }) => (
          <li key={`${description} ${example}`} className="written pl-1">
            {description}
            <span className="block text-muted italic">{example}</span>
          </li>
        ))}
      </ol>
    </>
  );
}

type Named = { name: string; rubric: RubricContent };

/** Goes with every translated rubric, so that a linguist can see what the judge was given. */
export function OriginalRubrics({ criteria }: { criteria: Named[] }): ReactNode {
  const t = useTranslations("rubrics");
  const renderings = use(StarterRenderings);
  const translated = criteria.filter(({ rubric }) => renderings?.rubric(rubric));
  if (translated.length === 0) return null;
  return (
    <details>
      <summary className="py-1 text-muted">{t("original")}</summary>
      {translated.map(({ name, rubric }) => (
        <div key={name} lang="en" className="my-3 space-y-2 border-l-2 pl-3">
          <p className="font-semibold">{name}</p>
          <Wording rubric={rubric} />
        </div>
      ))}
    </details>
  );
}

export function RubricView({ name, rubric }: Named): ReactNode {
  return (
    <>
      <Wording rubric={use(StarterRenderings)?.rubric(rubric) ?? rubric} />
      <OriginalRubrics criteria={[{ name, rubric }]} />
    </>
  );
}
