import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, found } from "@/lib/server/errors";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { currentCriteria } from "../rubrics/current-criteria";
import { withGuidance } from "../rubrics/judge-guidance";
import { findDrafts } from "./drafts";

/** Saves a draft as its criterion's next rubric version, unless the newest already says the same. */
export const adoptDraft = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({
    draftId: z.uuid(),
    /** The newest version that the sender knows of. */
    version: z.int().min(1),
  }),
  run: ({ user }, { projectId, draftId, version: known }): Promise<{ version: number }> =>
    transaction(async (tx) => {
      await takeTurn(tx, `criteria:${projectId}`);
      const [draft] = await findDrafts(tx, { id: draftId, criterion: { projectId } });
      const { criterion: name, rubric, instructions, examples } = found(draft);
      const criteria = await withGuidance(tx, await currentCriteria(tx, projectId));
      const current = found(criteria.find((criterion) => criterion.name === name));
      if (isDeepStrictEqual([current.rubric, current.guidance], [rubric, { instructions, examples }])) {
        return { version: current.version };
      }
      if (known !== current.version) throw new AppError("conflict", message("errors.adoptionStale"));

      const version = known + 1;
      const { criterionId } = await tx.draft.findUniqueOrThrow({ where: { id: draftId } });
      await tx.rubric.create({ data: { criterionId, version, ...rubric, draftId } });
      const details = { name, version, draftId };
      await audit(tx, { action: "draft.adopted", actorId: user.id, projectId, details });
      return { version };
    }),
});
