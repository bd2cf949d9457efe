import { transaction } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";
import { type IssuedLink, issueLink } from "./access-links";

/** Null once there is an owner. Every link made here dies when one of them is used. */
export const createOwnerLink = defineUseCase({
  permission: "system",
  input: noInput,
  run: (): Promise<IssuedLink | null> =>
    transaction(async (tx) => {
      if ((await tx.user.count({ where: { isOwner: true } })) > 0) return null;
      return issueLink(tx, { kind: "owner", days: 7 });
    }),
});
