"use client";

import clsx from "clsx";
import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import { optionLetter, type PairContent } from "@/lib/domain/pair";
import { Dialogue } from "./dialogue";
import { Part, Passage } from "./passage";

/** A whole pair, with its key. */
export function PairView({ pair }: { pair: PairContent }): ReactNode {
  const t = useTranslations("pair");
  const { language, prompt_for_understanding: question, prompt_for_generation: task } = pair;
  const options = pair.options.map((text, index) => ({
    text,
    letter: optionLetter(index),
    right: index === pair.answer,
  }));
  const references = [...new Set(pair.reference)].filter((text) => text !== "");
  return (
    <div className="space-y-5">
      {pair.context && (
        <Part label={t("situation")}>
          <Dialogue context={pair.context} language={language} />
        </Part>
      )}
      {(question || options.some(({ text }) => text)) && (
        <Part label={t("understanding")}>
          {question && <Passage text={question} language={language} />}
          <ul className="space-y-1">
            {options.map(({ text, letter, right }) => (
              <li
                key={letter}
                className={clsx("flex gap-2.5 rounded-lg px-2.5 py-1.5", right && "bg-good-soft text-good")}
              >
                <span className="font-medium">{letter}</span>
                <span lang={language} className="written flex-1">
                  {text}
                </span>
                {right && <Check role="img" aria-label={t("key")} className="mt-0.5 size-4 shrink-0" />}
              </li>
            ))}
          </ul>
        </Part>
      )}
      {task && (
        <Part label={t("generation")}>
          <Passage text={task} language={language} />
        </Part>
      )}
      {references.length > 0 && (
        <Part label={t("references")}>
          {references.map((text) => (
            <Passage key={text} reply text={text} language={language} />
          ))}
        </Part>
      )}
    </div>
  );
}
