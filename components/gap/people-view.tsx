"use client";

import type { ReactNode } from "react";
import { controlTable, hasValidators } from "@/lib/figures/gap-control";
import { hasPeople, peopleChart, peopleFinding, peopleTable } from "@/lib/figures/gap-people";
import { Finding } from "../dashboards/finding";
import { TableCard } from "../dashboards/table-card";
import { useWords } from "../dashboards/use-words";
import { ActionButton } from "../form/action-button";
import { LinkButton } from "../ui/button";
import { Empty } from "../ui/empty";
import { ChartCard } from "./chart-card";
import { FollowRuns, type GapViewProps, Unfinished } from "./gap-notices";

function PeoplesGap({ projectId, gap }: GapViewProps): ReactNode {
  const words = useWords();
  const { say } = words;
  const project = `/projects/${projectId}`;
  const { run, references, simulated, release } = gap;
  if (!run.judge) return null;
  if (!references) {
    const allModelWritten = !simulated && release.modelWritten === release.pairs;
    const lacking = !hasValidators(gap) || allModelWritten;
    const text = say("gap.people.startText", { judge: run.judge });
    return (
      <Empty
        title={say("gap.people.startTitle")}
        text={lacking ? `${text} ${say("gap.people.lacking")}` : text}
      >
        <ActionButton
          variant="primary"
          route="POST /projects/{projectId}/runs/{runId}/references-run"
          input={{ projectId, runId: run.id }}
        >
          {say("gap.people.start")}
        </ActionButton>
      </Empty>
    );
  }
  const toReferences = (
    <LinkButton small href={`${project}/runs/${references.id}`}>
      {say("gap.people.toReferences")}
    </LinkButton>
  );
  if (!hasPeople(gap)) {
    const text = say(references.status === "running" ? "gap.people.judging" : "stats.noReferences");
    return (
      <Empty title={say("gap.people.title")} text={text}>
        {toReferences}
      </Empty>
    );
  }
  return (
    <>
      <Finding {...peopleFinding(gap, words)} />
      <ChartCard chart={peopleChart(gap, words)} simulated={simulated} />
      <TableCard table={peopleTable(gap, words, project)} simulated={simulated} actions={toReferences} />
    </>
  );
}

function Control({ projectId, gap }: GapViewProps): ReactNode {
  const words = useWords();
  const { say } = words;
  const project = `/projects/${projectId}`;
  const { run, noContext, simulated, release } = gap;
  if (release.understanding === 0) return null;
  const toControl = noContext && (
    <LinkButton small href={`${project}/runs/${noContext.id}`}>
      {say("gap.control.toAnswers")}
    </LinkButton>
  );
  return (
    <>
      {!noContext && (
        <Empty
          title={say("gap.control.startTitle")}
          text={say("gap.control.startText", { system: run.system })}
        >
          <ActionButton
            route="POST /projects/{projectId}/runs/{runId}/no-context-run"
            input={{ projectId, runId: run.id }}
          >
            {say("gap.control.start")}
          </ActionButton>
        </Empty>
      )}
      {(noContext || hasValidators(gap)) && (
        <TableCard table={controlTable(gap, words, project)} simulated={simulated} actions={toControl} />
      )}
    </>
  );
}

export function PeopleView(props: GapViewProps): ReactNode {
  const { progress, references, noContext } = props.gap;
  return (
    <>
      <Unfinished progress={progress} runs={[references, noContext]} />
      <PeoplesGap {...props} />
      <Control {...props} />
      <FollowRuns runs={[references, noContext]} />
    </>
  );
}
