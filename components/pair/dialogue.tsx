import clsx from "clsx";
import type { ReactNode } from "react";
import { dialogueLines } from "@/lib/domain/dialogue";

/** Speakers take the left and the right side in the order in which they first speak. */
export function Dialogue({ context, language }: { context: string; language: string }): ReactNode {
  const lines = dialogueLines(context);
  const speakers = [...new Set(lines.flatMap(({ speaker }) => speaker ?? []))];
  if (lines.length === 0) return null;
  return (
    <div lang={language} className="space-y-2.5 text-[15px] leading-relaxed">
      {lines.map(({ speaker, text }, index) => {
        const key = `${index}:${text}`;
        if (speaker === null) {
          return (
            <p key={key} className="written">
              {text}
            </p>
          );
        }
        const right = speakers.indexOf(speaker) % 2 === 1;
        return (
          <div key={key} className={clsx("flex flex-col", right ? "items-end pl-8" : "items-start pr-8")}>
            <p className="px-1 text-muted text-xs">{speaker}</p>
            <p
              className={clsx(
                "written mt-0.5 rounded-2xl bg-sunken px-3.5 py-2",
                right ? "rounded-tr-sm" : "rounded-tl-sm",
              )}
            >
              {text}
            </p>
          </div>
        );
      })}
    </div>
  );
}
