import { nameText } from "@/lib/domain/text";
import { audit } from "@/lib/server/audit";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase, inProject } from "@/lib/server/use-case";
import { insertRelease } from "./insert-release";

/** Freezes the current revision of every accepted pair. */
export const freezeRelease = defineUseCase({
  permission: "project:manage",
  input: inProject.extend({ name: nameText }),
  run: ({ user }, { projectId, name }): Promise<{ releaseId: string; hash: string }> =>
    transaction(async (tx) => {
      const { id: releaseId, hash } = await insertRelease(tx, projectId, name);
      await audit(tx, {
        action: "release.frozen",
        actorId: user.id,
        projectId,
        details: { releaseId, hash },
      });
      return { releaseId, hash };
    }),
});
