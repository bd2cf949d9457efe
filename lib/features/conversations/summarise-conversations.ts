import { type ConversationSummary, isWhole, type Standing } from "@/lib/domain/conversation";
import { db } from "@/lib/server/runtime";
import { groupBy } from "@/lib/stats/group-by";
import { mean } from "@/lib/stats/mean";
import { criteriaOfRun } from "./criteria-of-run";

type Row = { standing: Standing; scenarioId: string; modelWritten: boolean };
type Cell = { rubricId: string; mean: number; scored: number };

/** The samples of one scenario move together, so each scenario gives the mean one value. */
export async function summariseConversations(runId: string): Promise<ConversationSummary> {
  const { target, userModel, judge, ...run } = await db().conversationRun.findUniqueOrThrow({
    where: { id: runId },
    include: { target: true, userModel: true, judge: true },
  });
  // Scores first: a conversation that ends between the two reads is then unscored, and no count goes below 0.
  const cells = await db().$queryRaw<Cell[]>`
    SELECT g."rubricId", avg(g."score")::float8 AS "mean", count(*)::int AS "scored"
    FROM "Conversation" c JOIN "Rating" g ON g."conversationId" = c."id"
    WHERE c."runId" = ${runId}::uuid AND g."verdictId" IS NOT NULL AND g."score" IS NOT NULL
    GROUP BY g."rubricId", c."scenarioId"`;
  const rows = await db().$queryRaw<Row[]>`
    SELECT c."scenarioId", s."modelWritten", coalesce(c."ending"::text, CASE WHEN EXISTS (
      SELECT FROM "ConversationTurn" t WHERE t."conversationId" = c."id" AND t."status" = 'failed')
      THEN 'failed' ELSE 'underWay' END) AS "standing"
    FROM "Conversation" c JOIN "Scenario" s ON s."id" = c."scenarioId" WHERE c."runId" = ${runId}::uuid`;
  const whole = rows.filter(({ standing }) => isWhole(standing)).length;
  const scenariosIn = (some: Row[]): number => new Set(some.map(({ scenarioId }) => scenarioId)).size;
  const { number, maxTokens, temperature, topP, seed } = run;
  return {
    ...{ number, maxTokens, temperature, topP, seed, whole },
    target: target.name,
    userModel: userModel.name,
    judge: judge.name,
    models: { target: target.model, userModel: userModel.model, judge: judge.model },
    conversations: rows.length,
    scenarios: scenariosIn(rows),
    modelWrittenScenarios: scenariosIn(rows.filter(({ modelWritten }) => modelWritten)),
    standings: Object.fromEntries(
      [...groupBy(rows, ({ standing }) => standing)].map(([standing, own]) => [standing, own.length]),
    ),
    scores: (await criteriaOfRun(db(), run)).map(({ name, version, rubricId }) => {
      const own = cells.filter((cell) => cell.rubricId === rubricId);
      const scored = own.reduce((sum, cell) => sum + cell.scored, 0);
      const estimate = mean(own.map((cell) => cell.mean));
      return {
        criterion: name,
        version,
        mean: estimate,
        scenarios: own.length,
        scored,
        unscored: whole - scored,
      };
    }),
  };
}
