import { type Caller, isManager } from "@/lib/server/authorize";
import { db } from "@/lib/server/runtime";
import { defineUseCase, noInput } from "@/lib/server/use-case";

export type Me = Caller & { isManager: boolean; hasPassword: boolean };

export const getMe = defineUseCase({
  permission: "signedIn",
  input: noInput,
  run: async ({ user }): Promise<Me> => ({
    ...user,
    isManager: await isManager(user),
    hasPassword: (await db().user.count({ where: { id: user.id, passwordHash: { not: null } } })) > 0,
  }),
});
