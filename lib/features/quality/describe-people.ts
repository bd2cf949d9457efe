import type { RuleName } from "@/lib/domain/quality/rules";
import type { Prisma, StandingState } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import { controlVerdicts } from "../rounds/control-verdicts";
import type * as jobs from "./quality.thread";
import { type PersonTally, tally } from "./tally";

export type PersonQuality = PersonTally & {
  name: string;
  state: StandingState;
  rule: RuleName | null;
  note: string;
  /** Their verdicts on the controls of adversarial rounds. */
  controls: number;
  controlsRight: number;
  /** Null for someone who has validated nothing. */
  validator: jobs.Validator | null;
};

/** People who were ever annotators or linguists in the project. */
export function workersOf(projectId: string): Prisma.UserWhereInput {
  return { memberships: { some: { projectId, role: { not: "admin" } } } };
}

export async function describePeople(
  projectId: string,
  people: { id: string; name: string }[],
  validators: Map<string, jobs.Validator>,
): Promise<PersonQuality[]> {
  const ids = people.map(({ id }) => id);
  const tallies = await tally(db(), projectId, ids);
  const standings = await db().standing.findMany({ where: { projectId, userId: { in: ids } } });
  const verdicts = groupBy(await controlVerdicts(db(), projectId), ({ userId }) => userId);
  return people.flatMap(({ id, name }) => {
    const counts = tallies.find(({ userId }) => userId === id);
    const { state = "active", rule = null, note = "" } = standings.find(({ userId }) => userId === id) ?? {};
    const validator = validators.get(id) ?? null;
    const theirs = verdicts.get(id) ?? [];
    const controls = {
      controls: theirs.length,
      controlsRight: theirs.filter(({ correct }) => correct).length,
    };
    return counts
      ? { ...counts, ...controls, name, state, rule: rule as RuleName | null, note, validator }
      : [];
  });
}
