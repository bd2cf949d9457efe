"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Transcript } from "@/lib/domain/conversation";
import { Part } from "../pair/passage";

export const scenarioParts = ["brief", "persona", "goal", "style"] as const;

export function ScenarioView(scenario: Omit<Transcript, "lines">): ReactNode {
  const t = useTranslations("conversations.parts");
  return (
    <dl className="grid gap-x-6 gap-y-3 sm:grid-cols-2">
      {scenarioParts.map((part) => (
        <div key={part} className="min-w-0">
          <dt className="font-medium text-muted text-xs uppercase tracking-wide">{t(part)}</dt>
          <dd lang={scenario.language} className="written mt-1">
            {scenario[part]}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** The lines are never parsed, so a turn that holds “User:” stays in its own speaker's bubble. */
export function TranscriptView({ lines, ...scenario }: Transcript): ReactNode {
  const t = useTranslations("conversations");
  return (
    <div className="min-w-0 space-y-5">
      <ScenarioView {...scenario} />
      {lines.length > 0 && (
        <Part label={t("conversation")}>
          <ol className="space-y-2.5 text-[15px] leading-relaxed">
            {[...lines.entries()].map(([place, { speaker, text }]) => (
              <li
                key={place}
                className={clsx("flex flex-col", speaker === "user" ? "items-start pr-8" : "items-end pl-8")}
              >
                <p className="px-1 text-muted text-xs">{t(`speakers.${speaker}`)}</p>
                <p
                  lang={scenario.language}
                  className={clsx(
                    "written mt-0.5 rounded-2xl px-3.5 py-2",
                    speaker === "user" ? "rounded-tl-sm bg-sunken" : "rounded-tr-sm bg-accent-soft",
                  )}
                >
                  {text}
                </p>
              </li>
            ))}
          </ol>
        </Part>
      )}
    </div>
  );
}
