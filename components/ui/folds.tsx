import type { ReactNode } from "react";
import { Card } from "./card";

export type Fold = { name: string; badges?: ReactNode; body: ReactNode };

/** A list of names that each open in place. */
export function Folds({ folds }: { folds: Fold[] }): ReactNode {
  return (
    <Card flush>
      <div className="divide-y">
        {folds.map(({ name, badges, body }) => (
          <details key={name}>
            <summary className="-outline-offset-2 px-4 py-3 hover:bg-sunken sm:px-5">
              <span className="mr-3 ml-1 font-medium text-[15px]">{name}</span>
              <span className="inline-flex max-w-full flex-wrap gap-1.5 align-middle">{badges}</span>
            </summary>
            <div className="max-w-3xl space-y-4 px-4 pt-1 pb-5 sm:px-5">{body}</div>
          </details>
        ))}
      </div>
    </Card>
  );
}
