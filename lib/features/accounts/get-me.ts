import { type Caller, isManager } from "@/lib/server/authorize";
import { defineUseCase, noInput } from "@/lib/server/use-case";

export type Me = Caller & { isManager: boolean };

export const getMe = defineUseCase({
  permission: "signedIn",
  input: noInput,
  run: async ({ user }): Promise<Me> => ({ ...user, isManager: await isManager(user) }),
});
