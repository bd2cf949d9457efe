import type { TaskKind } from "@/lib/domain/task";
import { adjudicate } from "./adjudicate";
import { anchor } from "./anchor";
import type { KindRules } from "./kind";
import { validate } from "./validate";
import { verify } from "./verify";

const rules: { [Kind in TaskKind]: KindRules<Kind> } = { validate, adjudicate, verify, anchor };

export function rulesFor<Kind extends TaskKind>(kind: Kind): KindRules<Kind> {
  return rules[kind];
}
