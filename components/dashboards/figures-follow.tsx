"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import { Notice } from "../ui/notice";

/** `first` is values without intervals, or else whole figures that were worked out `secondsAgo`. */
type Props = { first: ReactNode; secondsAgo?: number; fresh: Promise<ReactNode> };
type Arrived = { of: Props["fresh"] } & ({ node: ReactNode } | { error: unknown });

/** Unlike a Suspense fallback, the first figures are live while they wait: their charts draw and their buttons work. */
export function FiguresFollow({ first, secondsAgo, fresh }: Props): ReactNode {
  const t = useTranslations("dashboards");
  const [arrived, setArrived] = useState<Arrived | null>(null);
  useEffect(() => {
    let wanted = true;
    fresh.then(
      (node) => wanted && setArrived({ of: fresh, node }),
      (error) => wanted && setArrived({ of: fresh, error }),
    );
    return () => {
      wanted = false;
    };
  }, [fresh]);
  const current = arrived?.of === fresh ? arrived : null;
  if (current && "error" in current) throw current.error;
  return (
    <>
      {!current && secondsAgo !== undefined && (
        <div
          data-seconds-ago={Math.floor(secondsAgo)}
          className="fixed inset-x-4 bottom-4 z-30 mx-auto mb-0 w-fit rounded-lg border border-warn shadow-lg"
        >
          <Notice tone="warn">
            {t("earlierFigures", {
              minutes: Math.floor(secondsAgo / 60),
              hours: Math.floor(secondsAgo / 3600),
            })}
          </Notice>
        </div>
      )}
      {current ? current.node : first}
    </>
  );
}
