import clsx from "clsx";
import type { ReactNode } from "react";
import type { Spoken } from "@/lib/domain/mining/turn";

type Props = { turns: Spoken[]; language?: string; markLast?: boolean };

/** The side changes with the speaker, and at every turn where the speaker is not known. */
export function Turns({ turns, language, markLast }: Props): ReactNode {
  let right = true;
  return (
    <div lang={language} className="space-y-2 text-[15px] leading-relaxed">
      {turns.map(({ speaker, text }, index) => {
        const isSame = speaker !== null && speaker === turns[index - 1]?.speaker;
        if (!isSame) right = !right;
        const key = `${index}:${text}`;
        const marked = markLast && index === turns.length - 1;
        return (
          <div key={key} className={clsx("flex flex-col", right ? "items-end pl-8" : "items-start pr-8")}>
            {speaker && !isSame && <p className="written mb-0.5 px-1 text-muted text-xs">{speaker}</p>}
            <p
              className={clsx(
                "written rounded-2xl px-3.5 py-2",
                right ? "rounded-tr-sm" : "rounded-tl-sm",
                marked ? "bg-accent-soft font-medium" : "bg-sunken",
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
