"use client";

import Link from "next/link";
import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import type { PairEvent } from "@/lib/features/pairs/get-pair-history";
import { Card } from "../ui/card";

function Change({
  label,
  before,
  after,
}: {
  label: string;
  before: string | null;
  after: string | null;
}): ReactNode {
  const t = useTranslations("browse.history");
  const line = "written block rounded-md px-2 py-1";
  return (
    <div className="mt-2 space-y-1">
      <p className="text-muted text-xs">{label}</p>
      {before && (
        <del className={`${line} bg-bad-soft text-bad`}>
          <span className="sr-only">{t("before")}</span>
          {before}
        </del>
      )}
      {after && (
        <ins className={`${line} bg-good-soft text-good no-underline`}>
          <span className="sr-only">{t("after")}</span>
          {after}
        </ins>
      )}
    </div>
  );
}

function What({ projectId, event }: { projectId: string; event: PairEvent }): ReactNode {
  const t = useTranslations("browse.history");
  switch (event.kind) {
    case "revision":
      return t("revision", { number: event.number });
    case "decision":
      return t(`${event.by}.${event.accepted ? "accepted" : "rejected"}`, { number: event.number });
    case "pairs.decided":
      return t(event.status === "accepted" ? "admin.accepted" : "admin.rejected");
    case "pairs.followedSample":
      return t(`sample.${event.status}`);
    case "pairs.termsSet":
      return t("termsSet");
    case "release":
      return (
        <Link href={`/projects/${projectId}/releases/${event.releaseId}`} className="text-accent underline">
          {t("release", { name: event.name, number: event.number, split: event.split })}
        </Link>
      );
  }
}

export function PairHistory({ projectId, events }: { projectId: string; events: PairEvent[] }): ReactNode {
  const t = useTranslations("browse.history");
  const format = useFormatter();
  const when = ({ at }: PairEvent): string =>
    t("when", { time: format.dateTime(at, { dateStyle: "medium", timeStyle: "short" }) });
  return (
    <Card title={t("title")}>
      <ol className="divide-y">
        {Array.from(events.entries(), ([place, event]) => (
          <li key={place} className="py-3 first:pt-0 last:pb-0">
            <p className="written font-medium">
              <What projectId={projectId} event={event} />
            </p>
            <p className="text-muted text-xs">{[event.person, when(event)].filter(Boolean).join(" · ")}</p>
            {event.kind === "revision" &&
              event.changes.map((change) => (
                <Change key={change.field} label={t(`fields.${change.field}`)} {...change} />
              ))}
            {event.kind === "pairs.termsSet" && <Change label={t(`fields.${event.field}`)} {...event} />}
          </li>
        ))}
      </ol>
    </Card>
  );
}
