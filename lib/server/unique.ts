import { message } from "@/lib/messages/message";
import { type AppError, invalidField } from "./errors";

/** For `.catch`: turns a broken unique constraint into `error`, and passes every other failure on. */
export function onDuplicate(error: AppError): (cause: unknown) => never {
  return (cause) => {
    throw cause instanceof Error && "code" in cause && cause.code === "P2002" ? error : cause;
  };
}

export function onNameTaken(name: string): (cause: unknown) => never {
  return onDuplicate(invalidField("name", message("errors.nameTaken", { name })));
}
