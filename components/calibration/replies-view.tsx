"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Calibration } from "@/lib/features/calibration/get-calibration";
import type { Disagreements } from "@/lib/features/calibration/list-disagreements";
import { confusionChart, scatterChart } from "@/lib/figures/calibration-charts";
import { byCriterion } from "@/lib/figures/calibration-rows";
import { Chart } from "../charts/chart";
import { useWords } from "../dashboards/use-words";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Empty } from "../ui/empty";
import { Notice } from "../ui/notice";
import { Pager } from "../ui/pager";
import { Table } from "../ui/table";
import { criterionAddress, type Place } from "./calibration-address";
import { DisagreementCard, JudgeScore, PeopleScores } from "./disagreement-card";

type Props = { place: Place; calibration: Calibration; disagreements: Disagreements };

function useHeading({ cell }: Disagreements): string | null {
  const t = useTranslations("calibration.replies");
  const { judgeCategory, personCategory, judgeScore, humanScore, unscored } = cell;
  if (unscored) return t("unscored");
  if (judgeCategory !== undefined && personCategory !== undefined)
    return t("cell", { judge: judgeCategory, human: personCategory });
  return judgeScore !== undefined && humanScore !== undefined
    ? t("point", { judge: judgeScore, human: humanScore })
    : null;
}

function Replies({ calibration: { source, names }, disagreements: { rows } }: Props): ReactNode {
  const t = useTranslations("calibration");
  if (rows.length === 0) return <Empty title={t("replies.emptyTitle")} text={t("replies.emptyText")} />;
  if (source.kind !== "file") {
    return (
      <>
        {source.kind === "sample" && <Notice>{t("replies.keepUntouched")}</Notice>}
        {rows.map(
          (row) =>
            row.reply && <DisagreementCard key={row.outputId} row={row} reply={row.reply} names={names} />,
        )}
      </>
    );
  }
  return (
    <Card flush>
      <Table
        label={t("views.replies")}
        rows={rows}
        keyOf={({ outputId }) => outputId}
        columns={[
          { header: t("replies.output"), cell: ({ outputId }) => outputId },
          { header: t("facets.system"), cell: ({ system }) => system },
          { header: t("judge"), cell: (row) => <JudgeScore row={row} /> },
          {
            header: t("replies.people"),
            className: "min-w-64",
            cell: (row) => <PeopleScores row={row} names={names} />,
          },
        ]}
      />
    </Card>
  );
}

export function RepliesView(props: Props): ReactNode {
  const t = useTranslations("calibration");
  const words = useWords();
  const { place, calibration, disagreements } = props;
  const { source, simulated } = calibration;
  const heading = useHeading(disagreements);
  const [row] = byCriterion(calibration.criteria, words, (own) => criterionAddress(place, own));
  if (!row) return null;
  const text = [
    t("replies.count", { count: disagreements.total }),
    !heading && t("replies.order"),
    source.kind === "file" && t("replies.noText"),
  ];
  return (
    <>
      <Card title={t("scatterTitle")} description={t("marksText")}>
        <div className="grid max-w-4xl gap-x-10 gap-y-3 sm:grid-cols-2">
          <Chart {...confusionChart(row, source.scale, words)} simulated={simulated} />
          <Chart {...scatterChart(row, disagreements.points, source.scale, words)} simulated={simulated} />
        </div>
      </Card>
      <div id="replies" className="flex scroll-mt-20 flex-wrap items-end justify-between gap-3">
        <div>
          <h2 className="font-semibold text-base">{heading ?? t("replies.worst")}</h2>
          <p className="text-muted">{text.filter(Boolean).join(" ")}</p>
        </div>
        {heading && (
          <LinkButton small href={criterionAddress(place, row)} scroll={false}>
            {t("replies.showAll")}
          </LinkButton>
        )}
      </div>
      <Replies {...props} />
      <Pager page={disagreements.page} total={disagreements.total} />
    </>
  );
}
