"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { MiningRule } from "@/lib/domain/mining/rule";
import type { CandidateRow } from "@/lib/features/mining/list-candidates";
import { ActionButton } from "../form/action-button";
import { Badge } from "../ui/badge";
import { LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { Turns } from "./turns";

type Props = { projectId: string; rows: CandidateRow[]; rules: MiningRule[] };

const decisions = {
  open: ["accepted", "rejected"],
  accepted: ["open"],
  rejected: ["open"],
  refined: [],
} as const;

export function CandidateList({ projectId, rows, rules }: Props): ReactNode {
  const t = useTranslations("mining.candidates");
  return (
    <Card flush>
      <ul className="divide-y">
        {rows.map((row) => (
          <li key={row.id} className="grid gap-x-8 gap-y-3 p-4 sm:p-5 md:grid-cols-[minmax(0,1fr)_18rem]">
            <Turns turns={row.excerpt} language={row.language} markLast />
            <div className="min-w-0 space-y-2">
              <p className="written text-muted text-xs tabular-nums">
                {t("about", { score: row.score, credit: row.credit })}
              </p>
              <div className="flex flex-wrap gap-1.5">
                {rules
                  .filter(({ id }) => row.rules.includes(id))
                  .map(({ id, name }) => (
                    <Badge key={id}>{name}</Badge>
                  ))}
                {row.hidden !== null && (
                  <Badge tone={row.hidden ? "good" : "warn"}>
                    {t(row.hasDraft ? "drafted" : row.hidden ? "hidden" : "literal")}
                  </Badge>
                )}
              </div>
              {row.reason && <p className="written text-muted">{row.reason}</p>}
              <div className="flex flex-wrap items-start gap-2 pt-1">
                {decisions[row.status].map((decision) => (
                  <ActionButton
                    key={decision}
                    small
                    route="PUT /projects/{projectId}/mining/candidates/{candidateId}/decision"
                    input={{ projectId, candidateId: row.id, decision }}
                  >
                    {t(`decide.${decision}`)}
                  </ActionButton>
                ))}
                {row.pairId && (
                  <LinkButton small prefetch={false} href={`/projects/${projectId}/pairs/${row.pairId}`}>
                    {t("seePair")}
                  </LinkButton>
                )}
              </div>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
