import clsx from "clsx";
import type { ReactNode } from "react";
import { optionLetter } from "@/lib/domain/pair";
import type { Entry } from "@/lib/domain/round";
import { Passage } from "../pair/passage";
import { Badge } from "../ui/badge";

type Props = Entry & {
  language: string;
  /** What to call the option at `answer`. */
  mark: string;
};

/** A reply, or a question with one option marked. */
export function EntryView({ text, options, answer, language, mark }: Props): ReactNode {
  if (answer === null) return <Passage reply text={text} language={language} />;
  return (
    <div className="space-y-2">
      <Passage text={text} language={language} />
      <ol className="space-y-1">
        {options.map((option, index) => (
          <li
            key={option}
            className={clsx(
              "flex items-baseline gap-2.5 rounded-lg border px-3 py-1.5",
              index === answer ? "border-accent" : "border-transparent",
            )}
          >
            <span className="font-medium text-muted">{optionLetter(index)}</span>
            <span lang={language} className="written min-w-0 flex-1">
              {option}
            </span>
            {index === answer && <Badge tone="accent">{mark}</Badge>}
          </li>
        ))}
      </ol>
    </div>
  );
}
