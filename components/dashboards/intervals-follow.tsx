"use client";

import { type ReactNode, useEffect, useState } from "react";

type Props = { values: ReactNode; whole: Promise<ReactNode> };
type Arrived = { of: Props["whole"] } & ({ node: ReactNode } | { error: unknown });

/** Unlike a Suspense fallback, the values are live while they wait: their charts draw and their buttons work. */
export function IntervalsFollow({ values, whole }: Props): ReactNode {
  const [arrived, setArrived] = useState<Arrived | null>(null);
  useEffect(() => {
    let wanted = true;
    whole.then(
      (node) => wanted && setArrived({ of: whole, node }),
      (error) => wanted && setArrived({ of: whole, error }),
    );
    return () => {
      wanted = false;
    };
  }, [whole]);
  if (arrived?.of !== whole) return values;
  if ("error" in arrived) throw arrived.error;
  return arrived.node;
}
