import type { MessageKeys, NestedKeyOf } from "use-intl/core";
import type { Catalogue } from "./catalogue";

export type MessageKey = MessageKeys<Catalogue, NestedKeyOf<Catalogue>>;

/** Something to tell a person, not yet in any language. It is plain data, so it can be stored. */
export type Message = { key: MessageKey; values?: Record<string, string | number> };

export function message(key: MessageKey, values?: Message["values"]): Message {
  return values ? { key, values } : { key };
}
