import { stringify } from "yaml";
import type { ColumnType } from "@/lib/formats/write/table-writer";
import { type Estimate, hasInterval } from "@/lib/stats/estimate";
import { groupBy } from "@/lib/stats/group-by";
import { proportion } from "@/lib/stats/proportion";
import type { Unit, Words } from "./make-words";

type Group = {
  source: string;
  credit: string | null;
  licence: string | null;
  phenomenon: string[];
  language: string;
} & Record<"pairs" | "modelWritten" | "validated", number>;

export type CardFacts = {
  project: string;
  simulated: boolean;
  release: { name: string; hash: string; createdAt: Date };
  splits: { split: string; path: string; rows: number }[];
  columns: { name: string; type: ColumnType | "message" }[];
  groups: Group[];
  /** Of the pairs that anyone answered blind, `shared` had two such answers or more. */
  validation: Record<"answers" | "answered" | "allRight" | "shared" | "allAlike", number>;
  judges: { sample: number; judge: string; criterion: string; spearman: Estimate; n: number }[];
};

const dtypes = { text: "string", message: "string", integer: "int32", number: "float64", boolean: "bool" };

/** The Hub refuses a card whose licence is not on its list, which has these and "other". */
const hubLicence =
  /^(mit|apache-2\.0|cc0-1\.0|odc-by|odbl|cc-by-(2\.0|3\.0|4\.0)|cc-by-(sa|nc|nc-sa|nc-nd)-(3\.0|4\.0))$/;

function hubLicenceOf(licence: string | null): string {
  const id = licence?.toLowerCase().trim().replace(/\s+/g, "-") ?? "unknown";
  return licence === null || hubLicence.test(id) ? id : "other";
}

const plain = (text: string): string => text.replace(/\s+/g, " ").replace(/[\\`*_[\]<>|&#~!$]/g, "\\$&");
const sum = (groups: Group[], count: "pairs" | "modelWritten" | "validated"): number =>
  groups.reduce((total, group) => total + group[count], 0);

function table(header: string[], rows: string[][]): string {
  return [header, header.map(() => "---"), ...rows.map((row) => row.map(plain))]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function headerOf({ project, release, simulated, splits, columns, groups }: CardFacts): string {
  const languages = groups.map(({ language }) => language.split("-")[0]).filter((tag) => tag !== "und");
  const features = columns.map(({ name, type }) =>
    type === "list" ? { name, sequence: "string" } : { name, dtype: dtypes[type] },
  );
  const header = {
    pretty_name: `${project}: ${release.name}`,
    language: [...new Set(languages)].sort(),
    license: [...new Set(groups.map(({ licence }) => hubLicenceOf(licence)))].sort(),
    task_categories: ["multiple-choice", "text-generation"],
    tags: ["pragmatics", ...(simulated ? ["synthetic"] : [])],
    configs: [{ config_name: "default", data_files: splits.map(({ split, path }) => ({ split, path })) }],
    // Without these, a column that is null all through one split would get another type there.
    dataset_info: { features },
  };
  // Python reads YAML 1.1, in which Norwegian's tag is a boolean.
  return `---\n${stringify(header, { version: "1.1", lineWidth: 0, defaultStringType: "QUOTE_DOUBLE", defaultKeyType: "PLAIN" })}---`;
}

/** The README.md of a Hugging Face dataset. Every name in it is text, and none is markup. */
export function datasetCard(facts: CardFacts, { say, number }: Words): string {
  const { release, groups, validation, judges } = facts;
  const count = (value: number): string => number(value, "count");
  function shown(estimate: Estimate, unit: Unit): string {
    if (estimate.value === null) return say(`stats.${estimate.reason}`);
    const value = number(estimate.value, unit);
    return hasInterval(estimate)
      ? say("card.interval", { value, low: number(estimate.low, unit), high: number(estimate.high, unit) })
      : value;
  }
  const tally = (rows: { name: string; group: Group }[]): string[][] =>
    [...groupBy(rows, ({ name }) => name)]
      .map(([name, own]) => [
        name,
        count(
          sum(
            own.map(({ group }) => group),
            "pairs",
          ),
        ),
      ])
      .sort();
  const sources = [
    ...groupBy(groups, ({ source, credit, licence }) => JSON.stringify([source, credit, licence])).values(),
  ]
    .sort((a, b) => sum(b, "pairs") - sum(a, "pairs"))
    .flatMap((own) =>
      own
        .slice(0, 1)
        .map(({ source, credit, licence }) => [
          source,
          credit ?? "",
          licence ?? say("card.noLicence"),
          ...(["pairs", "modelWritten", "validated"] as const).map((each) => count(sum(own, each))),
        ]),
    );
  const pairs = sum(groups, "pairs");
  return `${[
    headerOf(facts),
    `# ${plain(facts.project)}: ${plain(release.name)}`,
    facts.simulated && `**${say("card.simulated")}**`,
    say("card.about", { pairs, date: release.createdAt.toISOString().slice(0, 10), hash: release.hash }),
    `## ${say("card.contents")}`,
    table(
      [say("card.split"), say("card.pairs")],
      facts.splits.map(({ split, rows }) => [split, count(rows)]),
    ),
    table(
      [say("card.phenomenon"), say("card.pairs")],
      tally(groups.flatMap((group) => group.phenomenon.map((name) => ({ name, group })))),
    ),
    table(
      [say("card.language"), say("card.pairs")],
      tally(groups.map((group) => ({ name: group.language, group }))),
    ),
    `## ${say("card.fieldsTitle")}`,
    say("card.fields"),
    `## ${say("card.sources")}`,
    table(
      (["source", "credit", "licence", "pairs", "modelWritten", "validated"] as const).map((name) =>
        say(`card.${name}`),
      ),
      sources.slice(0, 200),
    ),
    sources.length > 200 && say("card.moreSources", { count: sources.length - 200 }),
    `## ${say("card.agreement")}`,
    say("card.unvalidated", { pairs, unvalidated: pairs - sum(groups, "validated") }),
    validation.answered === 0
      ? say("card.noAnswers")
      : say("card.keyFound", {
          ...validation,
          share: shown(proportion(validation.allRight, validation.answered), "share"),
        }),
    validation.shared > 0 &&
      say("card.alike", {
        ...validation,
        share: shown(proportion(validation.allAlike, validation.shared), "share"),
      }),
    say(judges.length === 0 ? "card.noJudges" : "card.judges"),
    judges.length > 0 &&
      table(
        (["sample", "judge", "criterion", "spearman", "replies"] as const).map((name) => say(`card.${name}`)),
        judges.map(({ sample, judge, criterion, spearman, n }) => [
          String(sample),
          judge,
          criterion,
          shown(spearman, "coefficient"),
          count(n),
        ]),
      ),
  ]
    .filter(Boolean)
    .join("\n\n")}\n`;
}
