import { z } from "zod";
import { fieldProblems } from "@/lib/domain/field-problems";
import { message } from "@/lib/messages/message";
import { type Access, type Actor, authorize, type Permission, type TokenScope } from "./authorize";
import { AppError, invalidFields } from "./errors";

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
  /** Left out, any token in scope may call it. What opens an account must not, or a token could outlive its revocation. */
  allowsToken?: (token: TokenScope, input: z.output<Schema>) => boolean;
  run: (access: Access<P>, input: z.output<Schema>) => Promise<Output>;
}): UseCase<z.input<Schema>, Output> {
  const { permission, input: schema, allowsToken, run } = definition;
  async function call(actor: Actor, input: z.input<Schema>): Promise<Output> {
    const access = (await authorize(actor, permission, input)) as Access<P>;
    const parsed = schema.safeParse(input);
    if (!parsed.success) throw invalidFields(fieldProblems(parsed.error));
    const token = actor !== "system" && actor?.token;
    if (token && allowsToken?.(token, parsed.data) === false)
      throw new AppError("forbidden", message("tokens.errors.notByToken"));
    return run(access, parsed.data);
  }
  return Object.assign(call, { permission, input: schema });
}
