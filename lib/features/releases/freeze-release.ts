import { splitting } from "@/lib/domain/splits/splitting";
import { nameText } from "@/lib/domain/text";
import { message } from "@/lib/messages/message";
import { audit } from "@/lib/server/audit";
import { invalidField } from "@/lib/server/errors";
import { db, transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertRelease } from "./insert-release";
import { planSplits } from "./plan-splits";
import { releasable } from "./releasable";

/** Freezes the revision that every accepted pair has when it begins. With no `splitting`, all are in the test split. */
export const freezeRelease = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ name: nameText, splitting: splitting.optional() }),
  async run({ user }, { projectId, name, splitting }): Promise<{ releaseId: string; hash: string }> {
    // The constraint would say so only after the splitting, which can take minutes.
    if (await db().release.count({ where: { projectId, name } })) {
      throw invalidField("name", message("errors.nameTaken", { name }));
    }
    const items = await transaction((tx) => releasable(tx, projectId));
    const plan = splitting && (await planSplits(projectId, items, splitting));
    return transaction(async (tx) => {
      const { id: releaseId, hash } = await insertRelease(tx, projectId, name, { items, plan });
      await audit(tx, {
        action: "release.frozen",
        actorId: user.id,
        projectId,
        details: { releaseId, hash },
      });
      return { releaseId, hash };
    });
  },
});
