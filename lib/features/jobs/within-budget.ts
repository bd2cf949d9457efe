import { costOf } from "@/lib/domain/cost";
import { type Message, message } from "@/lib/messages/message";
import type { ChatResult } from "@/lib/models/chat-model";
import { tokensToPay } from "@/lib/models/count-tokens";
import { found, invalidField } from "@/lib/server/errors";
import type { Endpoint, Project } from "@/lib/server/generated/client";
import { logError } from "@/lib/server/log";
import { db } from "@/lib/server/runtime";
import { together } from "@/lib/server/together";
import { openGate } from "../endpoints/call-endpoint";
import { projectEndpoint } from "../endpoints/require-endpoint";
import type { CachedCall } from "../runs/cached-call";

export const budgetSpent = message("experiments.errors.budgetSpent");

/** `spent` is null once a model with no prices has been called. */
export type Money = { budget: number | null; spent: number | null };

/** The tables that have a budget. The names are quoted, since they are spliced into SQL. */
type Payer = '"Experiment"' | '"Run"' | '"Attack"' | '"ConversationRun"' | '"Tournament"';

export type Metered = (endpoint: Endpoint, call: CachedCall) => CachedCall;

/** Every worker draws on one sum. Calls already under way still end, so it can be passed by those. */
export async function withinBudget(payer: Payer, id: string): Promise<Metered> {
  let money: Money = { budget: null, spent: null };
  /** What a failed write left to be added by the next. */
  let owed: (number | null)[] = [];
  const settle = together(async (fresh: (number | null)[]) => {
    const costs = [...owed, ...fresh];
    owed = costs;
    const sum = costs.includes(null) ? null : costs.reduce<number>((all, cost) => all + (cost ?? 0), 0);
    const sql = `UPDATE ${payer} SET "spent" = "spent" + $2::float8 WHERE "id" = $1::uuid RETURNING "budget", "spent"`;
    money = found((await db().$queryRawUnsafe<Money[]>(sql, id, sum))[0]);
    owed = [];
  });
  await settle(0);

  async function refusal(endpoint: Endpoint): Promise<Message | null> {
    if (money.budget === null) return null;
    await settle(0);
    const { budget, spent } = money;
    if (budget === null) return null;
    // A price can be removed after the start.
    if (costOf(endpoint, 0, 0) === null)
      return message("experiments.errors.noPrice", { name: endpoint.name });
    return (spent ?? budget) >= budget ? budgetSpent : null;
  }

  return (endpoint, call) =>
    async (request, sample, signal, gate = openGate) => {
      let paying: Promise<unknown> | undefined;
      async function paid(send: () => Promise<ChatResult>): Promise<ChatResult> {
        const problem = await refusal(endpoint);
        if (problem) return { ok: false, failure: { kind: "fatal", problem } };
        const answer = await send();
        const cost = answer.ok ? costOf(endpoint, ...tokensToPay(request, answer.reply)) : 0;
        // Lined up before the place is given to the next call, and waited for after.
        if (cost !== 0 && money.spent !== null)
          paying = settle(cost).catch((error) => logError("counting a cost", error));
        return answer;
      }
      const result = await call(request, sample, signal, {
        ...gate,
        pass: (send) => gate.pass(() => paid(send)),
      });
      await paying;
      return result;
    };
}

/** The budget with which work goes on. One that is left out stays as it is, and null removes it. */
export function budgetToGoOn({ budget: before, spent }: Money, budget = before): number | null {
  if (budget !== null && spent === null)
    throw invalidField("budget", message("experiments.errors.spentUnknown"));
  if (budget !== null && spent !== null && budget <= spent)
    throw invalidField("budget", message("experiments.errors.budgetTooLow", { spent }));
  return budget;
}

export function requirePrices(budget: number | null, endpoints: Endpoint[]): void {
  const unpriced = endpoints.find((endpoint) => costOf(endpoint, 0, 0) === null);
  if (budget !== null && unpriced)
    throw invalidField("budget", message("experiments.errors.noPrice", { name: unpriced.name }));
}

/** Checks the endpoints that the input's `fields` name, and that its budget can be kept with them. */
export async function requirePricedEndpoints<Field extends string>(
  project: Project,
  input: Record<Field, string> & Pick<Money, "budget">,
  fields: Field[],
): Promise<void> {
  const endpoints: Endpoint[] = [];
  for (const field of fields) endpoints.push(await projectEndpoint(project, input[field], field));
  requirePrices(input.budget, endpoints);
}
