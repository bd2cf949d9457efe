import type { ComponentType, ReactNode } from "react";
import { load } from "@/app/_server/load";
import { FiguresFollow } from "@/components/dashboards/figures-follow";
import type { GapViewProps } from "@/components/gap/gap-notices";
import { getLastGap } from "@/lib/features/dashboards/get-last-figures";
import { ifSoon } from "@/lib/features/dashboards/if-soon";
import { getGap } from "@/lib/features/gap/get-gap";

/** Where fresh figures are slow, a large run's view opens on its last ones, and takes the fresh when they come. */
export function withGap(
  View: ComponentType<GapViewProps>,
): (input: { projectId: string; runId: string }) => Promise<ReactNode> {
  return async ({ projectId, runId }) => {
    const last = await load(getLastGap, { projectId, runId });
    const fresh = load(getGap, { projectId, runId }).then((gap) => <View projectId={projectId} gap={gap} />);
    if (!last || (await ifSoon(fresh))) return fresh;
    return (
      <FiguresFollow
        first={<View projectId={projectId} gap={last.figures} />}
        secondsAgo={last.secondsAgo}
        fresh={fresh}
      />
    );
  };
}
