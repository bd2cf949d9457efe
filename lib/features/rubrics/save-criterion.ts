import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { phenomenonName } from "@/lib/domain/pair";
import { rubricContent } from "@/lib/domain/rubric";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { AppError, invalidField } from "@/lib/server/errors";
import { takeTurn, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { requirePhenomena } from "../phenomena/missing-phenomena";
import { currentCriteria } from "./current-criteria";

/** A changed rubric becomes the next version. Runs keep the version that they began with. */
export const saveCriterion = defineUseCase({
  permission: "rubrics:write",
  input: inProject.extend({
    name: nameText.toLowerCase(),
    /** The version that was edited, or 0 for a new criterion. */
    version: z.int().min(0),
    phenomena: z.array(phenomenonName).max(200).default([]),
    active: z.boolean().default(true),
    rubric: rubricContent,
    /** For a new criterion: it scores whole conversations, and no reply to a pair. */
    ofConversations: z.boolean().default(false),
  }),
  run: (
    { user },
    { projectId, name, version: edited, phenomena, active, rubric, ofConversations },
  ): Promise<{ version: number }> =>
    transaction(async (tx) => {
      await takeTurn(tx, `criteria:${projectId}`);
      await requirePhenomena(tx, projectId, phenomena, "phenomena");
      const before = (await currentCriteria(tx, projectId, "both")).find(
        (criterion) => criterion.name === name,
      );
      if (before && edited === 0) throw invalidField("name", message("errors.nameTaken", { name }));
      if (edited !== (before?.version ?? 0)) throw new AppError("conflict", message("errors.rubricChanged"));
      if ((before ? before.ofConversations : ofConversations) && phenomena.length > 0)
        throw invalidField("phenomena", message("conversations.errors.noPhenomena"));

      const { id: criterionId } = await tx.criterion.upsert({
        where: { projectId_name: { projectId, name } },
        create: { projectId, name, phenomena, active, ofConversations },
        update: { phenomena, active },
      });
      const version = isDeepStrictEqual(before?.rubric, rubric) ? edited : edited + 1;
      if (version > edited) {
        // Whoever edits the wording may not be allowed to see the judge's guidance, so it is kept for them.
        const earlier = before && (await tx.rubric.findUnique({ where: { id: before.rubricId } }));
        await tx.rubric.create({ data: { criterionId, version, ...rubric, draftId: earlier?.draftId } });
      }
      const details = { name, version, phenomena, active };
      await audit(tx, { action: "criterion.saved", actorId: user.id, projectId, details });
      return { version };
    }),
});
