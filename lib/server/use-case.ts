import { z } from "zod";
import { fieldProblems } from "@/lib/domain/field-problems";
import { type Access, type Actor, authorize, type Permission } from "./authorize";
import { invalidFields } from "./errors";

export type UseCase<Input, Output> = ((actor: Actor, input: Input) => Promise<Output>) & {
  permission: Permission;
  input: z.ZodType;
};

/** The input of a use case with a project permission starts from this. */
export const inProject = z.object({ projectId: z.uuid() });

export const noInput = z.object({});

/** Declares a use case once. Every door calls the function that this returns, so none skips a check. */
export function defineUseCase<P extends Permission, Schema extends z.ZodType, Output>(definition: {
  permission: P;
  input: Schema;
  run: (access: Access<P>, input: z.output<Schema>) => Promise<Output>;
}): UseCase<z.input<Schema>, Output> {
  const { permission, input: schema, run } = definition;
  async function call(actor: Actor, input: z.input<Schema>): Promise<Output> {
    const access = (await authorize(actor, permission, input)) as Access<P>;
    const parsed = schema.safeParse(input);
    if (!parsed.success) throw invalidFields(fieldProblems(parsed.error));
    return run(access, parsed.data);
  }
  return Object.assign(call, { permission, input: schema });
}
