import { z } from "zod";
import { type Page, pagedByRow, pageOfRows, rowWindow } from "@/lib/domain/paging";
import { type Prisma, StandingState } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { describePeople, type PersonQuality, workersOf } from "./describe-people";
import { validatorsIn } from "./validators-in";

export type PeopleQuality = Page<PersonQuality> & {
  counts: Record<StandingState, number>;
  /** The age of each `validator`, which is 0 but in a large project. Null until its first estimate is made. */
  estimatedSecondsAgo: number | null;
};

export const listPeople = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ state: z.enum(StandingState).optional(), ...pagedByRow }),
  async run(_, { projectId, state, page, cursor }): Promise<PeopleQuality> {
    const whose = (state?: StandingState): Prisma.UserWhereInput => ({
      ...workersOf(projectId),
      standings:
        state === "active"
          ? { none: { projectId, state: { not: state } } }
          : state && { some: { projectId, state } },
    });
    const count = (state?: StandingState): Promise<number> => db().user.count({ where: whose(state) });
    const people = await db().user.findMany({
      where: whose(state),
      select: { id: true, name: true },
      orderBy: [{ name: "asc" }, { id: "asc" }],
      ...rowWindow({ page, cursor }),
    });
    const shown = pageOfRows(people, await count(state), { page, cursor });
    const { validators, secondsAgo } = await validatorsIn(projectId);
    return {
      ...shown,
      rows: await describePeople(projectId, shown.rows, validators),
      estimatedSecondsAgo: secondsAgo,
      counts: {
        active: await count("active"),
        paused: await count("paused"),
        rejected: await count("rejected"),
      },
    };
  },
});
