import { type Aim, aimRules, type CrowdComparison } from "@/lib/domain/attack";
import type { ErrorRate } from "@/lib/domain/error-rate";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import { type FigureTable, figureTable } from "./figure-table";
import type { Words } from "./words";

function spelt(estimate: Estimate, n: number, { say, number }: Words): string {
  if (!hasInterval(estimate)) return say("dashboards.undefined");
  const [value = "", low = "", high = ""] = [estimate.value, estimate.low, estimate.high].map((share) =>
    number(share, "share"),
  );
  return say("attacker.finding.estimate", { value, low, high, n });
}

/** Nobody is called ahead while a fool on either side still awaits people. */
function headlineOf(
  { target, attacker, crowd: { samePhenomena: crowd } }: CrowdComparison,
  words: Words,
): string {
  const { say, number } = words;
  const { attempts: n, atMost, unverified, confirmed, overturned } = attacker;
  if (atMost === null) return say("attacker.finding.noAttempts", { target });
  if (unverified > 0 && confirmed + overturned === 0)
    return say("attacker.finding.unvalidated", {
      target,
      n,
      count: unverified,
      atMost: number(atMost, "share"),
    });
  const sentences = [say("attacker.finding.rate", { target, rate: spelt(attacker.errorRate, n, words) })];
  const waiting = unverified + crowd.unverified;
  if (hasInterval(crowd.difference)) {
    const { low, high } = crowd.difference;
    const verdict = waiting > 0 ? "provisional" : low > 0 ? "higher" : high < 0 ? "lower" : "unclear";
    sentences.push(
      say("attacker.finding.crowd", { rate: spelt(crowd.errorRate, crowd.attempts, words) }),
      say(`attacker.finding.${verdict}`, { count: waiting }),
    );
  }
  return sentences.join(" ");
}

export function attackerFinding(
  comparison: CrowdComparison,
  words: Words,
): { headline: string; notes: (string | false)[] } {
  const { say } = words;
  const { rounds, attacker, perDraft, crowd } = comparison;
  return {
    headline: headlineOf(comparison, words),
    notes: [
      say("attacker.finding.pooled", { rounds }),
      perDraft.n > attacker.attempts &&
        say("attacker.finding.perDraft", {
          unreadable: attacker.unreadableDraft,
          repeats: attacker.repeat,
          rate: spelt(perDraft.rate, perDraft.n, words),
        }),
      attacker.attempts > 0 && crowd.samePhenomena.attempts === 0 && say("attacker.finding.noCrowd"),
    ],
  };
}

export function attackerTable({ attacker, crowd }: CrowdComparison, { say }: Words): FigureTable {
  type Row = ErrorRate & { name: keyof typeof crowd | "attacker"; difference?: Estimate };
  const rows: Row[] = [
    { ...attacker, name: "attacker" },
    ...(["samePhenomena", "firstTries", "all"] as const).map((name) => ({ ...crowd[name], name })),
  ];
  const notes = (["same", "differs", "intervals"] as const).map((note) => say(`attacker.table.${note}`));
  return figureTable({ name: "attacker-and-crowd", title: say("attacker.table.title"), notes }, rows, [
    {
      key: "written_by",
      header: say("attacker.table.writer"),
      cell: ({ name }) => say(`attacker.table.${name}`),
    },
    {
      key: "error_rate",
      header: say("rounds.rates.rate"),
      unit: "share",
      cell: ({ errorRate, attempts }) => ({ estimate: errorRate, n: attempts }),
    },
    {
      key: "attacker_less_crowd",
      header: say("attacker.table.difference"),
      unit: "points",
      cell: ({ difference }) => (difference ? { estimate: difference } : null),
    },
    {
      key: "confirmed",
      header: say("rounds.outcomes.confirmed"),
      unit: "count",
      cell: (row) => row.confirmed,
    },
    {
      key: "unverified",
      header: say("rounds.outcomes.unverified"),
      unit: "count",
      cell: (row) => row.unverified,
    },
    {
      key: "error_rate_at_most",
      header: say("rounds.rates.atMost"),
      unit: "share",
      cell: (row) => row.atMost,
    },
  ]);
}

export function aimSentence({ results }: Aim, { say, list, name, number }: Words): string {
  if (results.length === 0) return say("attacker.aim.even", { pairs: aimRules.pairs });
  const phenomena = results.map(({ phenomenon, accuracy, pairs }) =>
    say("attacker.aim.result", { name: name(phenomenon), accuracy: number(accuracy, "share"), pairs }),
  );
  return say("attacker.aim.weakest", { phenomena: list(phenomena) });
}
