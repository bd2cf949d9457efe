"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { GapRow } from "@/lib/domain/gap-profile";
import type { Gap } from "@/lib/features/gap/get-gap";
import { Card } from "../ui/card";
import { type Column, Table } from "../ui/table";
import { CsvButton, estimateCells } from "./csv-button";
import { EstimateText, Reasons, useUnitFormat } from "./estimate-text";

type Props = { projectId: string; gap: Gap };
/** A null phenomenon is the row for all pairs. */
type Row = GapRow & { phenomenon: string | null };

function useRows({ projectId, gap }: Props): {
  rows: Row[];
  first: Column<Row>;
  keyOf: (row: Row) => string;
} {
  const t = useTranslations("gap");
  const cell = ({ phenomenon }: Row): ReactNode => (
    <Link
      className="link"
      prefetch={false}
      href={{
        pathname: `/projects/${projectId}/runs/${gap.run.id}`,
        query: phenomenon ? { phenomenon } : {},
      }}
    >
      {phenomenon ?? t("allPairs")}
    </Link>
  );
  return {
    rows: [...gap.phenomena, { ...gap.all, phenomenon: null }],
    first: { header: t("phenomenon"), className: "min-w-36", cell },
    keyOf: ({ phenomenon }) => phenomenon ?? "",
  };
}

export function HalvesTable(props: Props): ReactNode {
  const t = useTranslations("gap");
  const share = useUnitFormat("share");
  const { rows, first, keyOf } = useRows(props);
  const { run, release, simulated, passScore } = props.gap;
  const understanding: Column<Row>[] = [
    {
      header: t("accuracy"),
      cell: ({ understanding: u }) => <EstimateText unit="share" estimate={u.accuracy} />,
    },
    { header: t("questions"), cell: ({ understanding: u }) => u.n },
    { header: t("chance"), cell: ({ understanding: u }) => u.chance !== null && share(u.chance) },
    { header: t("unreadable"), cell: ({ understanding: u }) => u.unreadable },
  ];
  const generation: Column<Row>[] = [
    {
      header: t("passRate"),
      cell: ({ generation: g }) => <EstimateText unit="share" estimate={g.passRate} />,
    },
    { header: t("replies"), cell: ({ generation: g }) => g.n },
    { header: t("leftOut"), cell: ({ generation: g }) => g.unscored + g.missing },
  ];
  const columns = [
    ...(release.understanding > 0 ? understanding : []),
    ...(release.generation > 0 ? generation : []),
  ];
  const csvRows = rows.map(({ phenomenon, understanding: u, generation: g }) => ({
    system: run.system,
    phenomenon: phenomenon ?? t("allPairs"),
    ...estimateCells("accuracy", u.accuracy),
    questions: u.n,
    chance: u.chance,
    unreadable: u.unreadable,
    questions_missing: u.missing,
    ...estimateCells("pass_rate", g.passRate),
    replies: g.n,
    replies_unscored: g.unscored,
    replies_missing: g.missing,
  }));
  const shown = rows.flatMap((row) => [
    ...(release.understanding > 0 ? [row.understanding.accuracy] : []),
    ...(release.generation > 0 ? [row.generation.passRate] : []),
  ]);
  return (
    <Card
      flush
      title={t("tableTitle")}
      actions={<CsvButton name="gap" simulated={simulated} rows={csvRows} />}
    >
      <Table
        label={t("tableTitle")}
        rows={rows}
        keyOf={keyOf}
        columns={[first, ...columns.map((column) => ({ ...column, end: true }))]}
      />
      <Reasons estimates={shown}>
        {release.generation > 0 && <p>{t("passNote", { passScore })}</p>}
        <p>{t("tableNote")}</p>
      </Reasons>
    </Card>
  );
}

export function CriteriaTable(props: Props): ReactNode {
  const t = useTranslations("gap");
  const { rows, first, keyOf } = useRows(props);
  const { run, all, simulated } = props.gap;
  const scoredOn = (row: Row): Row["generation"]["criteria"] =>
    row.generation.criteria.filter(({ n }) => n > 0);
  const criteria = scoredOn({ ...all, phenomenon: null }).map(({ criterion }) => criterion);
  if (criteria.length === 0) return null;
  const csvRows = rows.flatMap((row) =>
    scoredOn(row).map(({ criterion, n, mean }) => ({
      system: run.system,
      judge: run.judge,
      phenomenon: row.phenomenon ?? t("allPairs"),
      criterion,
      n,
      ...estimateCells("mean", mean),
    })),
  );
  const columns = criteria.map((name) => ({
    header: name,
    end: true,
    className: "pl-1!",
    cell: (row: Row) => {
      const scored = scoredOn(row).find(({ criterion }) => criterion === name);
      return scored && <EstimateText unit="score" estimate={scored.mean} n={scored.n} />;
    },
  }));
  return (
    <Card
      flush
      title={t("criteriaTitle")}
      description={t("criteriaText")}
      actions={<CsvButton name="scores" simulated={simulated} rows={csvRows} />}
    >
      <Table label={t("criteriaTitle")} rows={rows} keyOf={keyOf} columns={[first, ...columns]} />
      <Reasons estimates={rows.flatMap(scoredOn).map(({ mean }) => mean)}>
        <p>{t("criteriaNote")}</p>
      </Reasons>
    </Card>
  );
}
