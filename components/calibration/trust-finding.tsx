"use client";

import type { ReactNode } from "react";
import type { Undrawn } from "@/lib/features/anchors/count-undrawn";
import type { Calibration } from "@/lib/features/calibration/get-calibration";
import { fewItemsNotes, nextSteps, ratingNotes, trustSentence } from "@/lib/figures/calibration-finding";
import { byCriterion } from "@/lib/figures/calibration-rows";
import { releaseNotes } from "@/lib/figures/release-notes";
import { withQuery } from "@/lib/figures/with-query";
import { facets } from "@/lib/stats/slices";
import { Finding } from "../dashboards/finding";
import { useWords } from "../dashboards/use-words";
import { ActionButton } from "../form/action-button";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import type { Place } from "./calibration-address";

/** `undrawn` is null where no anchors can be drawn for this view. */
type Props = { place: Place; calibration: Calibration; undrawn: Undrawn[] | null };

function NextSteps({ place: { projectId }, calibration: { criteria, source }, undrawn }: Props): ReactNode {
  const words = useWords();
  const left = ({ criterion }: { criterion: string }): number | null =>
    undrawn?.find((row) => row.criterion === criterion)?.replies ?? null;
  const steps = nextSteps(byCriterion(criteria, words), left, words);
  const sample = source.kind === "sample" ? source.sample : null;
  if (steps.length === 0) return null;
  const estimated = steps.some(({ needsBetterJudge }) => !needsBetterJudge);
  return (
    <Card
      flush
      title={words.say("calibration.next.title")}
      description={estimated && words.say("calibration.next.text")}
    >
      <ul className="divide-y">
        {steps.map(({ label, criterion, text, draw, needsBetterJudge }) => (
          <li
            key={label}
            className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 px-4 py-2.5 sm:px-5"
          >
            <p className="min-w-0 flex-1 basis-64">
              <span className="mr-2 font-medium">{label}</span>
              <span className="text-muted">{text}</span>
            </p>
            {sample && draw > 0 && (
              <ActionButton
                small
                route="POST /projects/{projectId}/anchor-samples/{sampleId}/top-ups"
                input={{ projectId, sampleId: sample.id, criterion, size: draw, anchors: sample.anchors }}
              >
                {words.say("calibration.next.draw", { count: draw })}
              </ActionButton>
            )}
            {sample && needsBetterJudge && (
              <LinkButton
                small
                href={withQuery(`/projects/${projectId}/workshop`, { sample: sample.id, criterion })}
              >
                {words.say("calibration.next.workshop")}
              </LinkButton>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** The verdicts in a sentence, then `children`, then what would settle those that are open. */
export function TrustFinding({ children, ...props }: Props & { children?: ReactNode }): ReactNode {
  const words = useWords();
  const { criteria, source, release, trustBar: bar, weighted } = props.calibration;
  const rows = byCriterion(criteria, words);
  const slice = facets.flatMap((facet) => props.place.query[facet] ?? []);
  return (
    <>
      <Finding
        headline={trustSentence(rows, words)}
        notes={[
          slice.length > 0 && words.say("calibration.finding.slice", { slice: words.list(slice) }),
          ...ratingNotes({ sample: source.kind === "file" ? null : source.sample, bar, weighted }, words),
          ...fewItemsNotes(rows, words),
          ...releaseNotes(release, words),
        ]}
      />
      {children}
      <NextSteps {...props} />
    </>
  );
}
