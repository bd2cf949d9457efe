import Link from "next/link";
import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { RoundSummary } from "@/components/dashboards/round-summary";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { Table } from "@/components/ui/table";
import { type AttemptRow, getRound } from "@/lib/features/rounds/get-round";

export const generateMetadata = titled("rounds");

type Outcome = "confirmed" | "overturned" | "unverified" | "caught" | "unreadable" | "failed" | "waiting";

function outcomeOf({ verdict, confirmed }: AttemptRow): Outcome {
  if (verdict === "unfitting") return "caught";
  if (verdict !== "fits") return verdict;
  if (confirmed === null) return "unverified";
  return confirmed ? "confirmed" : "overturned";
}

export default async function RoundPage({
  params,
  searchParams,
}: ProjectPageProps<"roundId">): Promise<ReactNode> {
  const { projectId, roundId } = await params;
  const { round, attempts } = await load(getRound, { ...(await searchParams), projectId, roundId });
  const t = await getTranslations("rounds");
  const attempt = ({ reply, task, pairId, language }: AttemptRow): ReactNode => (
    <div lang={language}>
      <p className="written">{reply}</p>
      <Link
        href={`/projects/${projectId}/pairs/${pairId}`}
        prefetch={false}
        className="line-clamp-1 text-muted text-xs leading-6 hover:underline"
      >
        {task}
      </Link>
    </div>
  );
  const outcome = (row: AttemptRow): ReactNode => (
    <Badge tone={row.confirmed ? "accent" : "neutral"}>{t(`outcomes.${outcomeOf(row)}`)}</Badge>
  );
  return (
    <Page title={t("attempts")}>
      <RoundSummary projectId={projectId} round={round} />
      {attempts.rows.length > 0 && (
        <Card flush>
          <Table
            label={t("attempts")}
            rows={attempts.rows}
            keyOf={({ id }) => id}
            columns={[
              { header: t("reply"), className: "w-full min-w-48", cell: attempt },
              { header: t("outcome"), cell: outcome },
              {
                header: t("writer"),
                className: "whitespace-nowrap text-muted",
                cell: ({ writer }) => writer,
              },
            ]}
          />
        </Card>
      )}
      <Pager page={attempts.page} total={attempts.total} />
    </Page>
  );
}
