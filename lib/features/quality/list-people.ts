import { z } from "zod";
import { type Page, pageNumber, pageWindow } from "@/lib/domain/paging";
import { type Prisma, StandingState } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { describePeople, type PersonQuality, workersOf } from "./describe-people";

export type PeopleQuality = Page<PersonQuality> & { counts: Record<StandingState, number> };

export const listPeople = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ state: z.enum(StandingState).optional(), page: pageNumber }),
  async run(_, { projectId, state, page }): Promise<PeopleQuality> {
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
      ...pageWindow(page),
    });
    return {
      rows: await describePeople(projectId, people),
      page,
      total: await count(state),
      counts: {
        active: await count("active"),
        paused: await count("paused"),
        rejected: await count("rejected"),
      },
    };
  },
});
