import { z } from "zod";
import { nameText } from "@/lib/domain/text";
import { transaction } from "@/lib/server/runtime";
import { defineUseCase } from "@/lib/server/use-case";
import { insertProject } from "./insert-project";

export const createProject = defineUseCase({
  permission: "manager",
  input: z.object({ name: nameText }),
  run: ({ user }, { name }): Promise<{ projectId: string }> =>
    transaction(async (tx) => {
      const { id } = await insertProject(tx, { name, simulated: false, userId: user.id, roles: ["admin"] });
      return { projectId: id };
    }),
});
