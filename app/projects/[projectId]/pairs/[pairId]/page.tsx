import type { ReactNode } from "react";
import { load } from "@/app/_server/load";
import { type ProjectPageProps, titled } from "@/app/_server/page-props";
import { readerWords } from "@/app/_server/reader-words";
import { getTranslations } from "@/app/_server/translations";
import { ActionButton } from "@/components/form/action-button";
import { Concerns } from "@/components/pair/concerns";
import { PairView } from "@/components/pair/pair-view";
import { StatusBadge } from "@/components/pair/status-badge";
import { VoteSummary } from "@/components/pair/vote-summary";
import { Badge } from "@/components/ui/badge";
import { LinkButton } from "@/components/ui/button";
import { Card } from "@/components/ui/card";
import { Page } from "@/components/ui/page";
import { can } from "@/lib/domain/permissions";
import type { Review } from "@/lib/features/pairs/get-pair";
import { getPair } from "@/lib/features/pairs/get-pair";
import { getProject } from "@/lib/features/projects/get-project";

export const generateMetadata = titled("pairs");

async function ReviewItem({ review }: { review: Review }): Promise<ReactNode> {
  const t = await getTranslations("pairs");
  return (
    <li className="space-y-1.5 py-3 first:pt-0 last:pb-0">
      <p className="flex flex-wrap items-center gap-2">
        <span className="font-medium">
          {review.person ?? ("vote" in review ? t("validator", { number: review.id }) : t("linguist"))}
        </span>
        <span className="text-muted">{t("revision", { number: review.revision })}</span>
        {review.late && <Badge tone="warn">{t("late")}</Badge>}
        {!review.counted && <Badge>{t("notCounted")}</Badge>}
      </p>
      {"vote" in review ? (
        <VoteSummary vote={review.vote} answerKey={review.key} />
      ) : (
        <>
          <Badge tone={review.adjudication.accept ? "good" : "bad"}>
            {t(review.adjudication.accept ? "linguistAccepted" : "linguistRejected")}
          </Badge>
          <p className="written">{review.adjudication.comment}</p>
        </>
      )}
    </li>
  );
}

export default async function PairPage({ params }: ProjectPageProps<"pairId">): Promise<ReactNode> {
  const words = await readerWords();
  const { projectId, pairId } = await params;
  const [{ roles }, pair] = await Promise.all([
    load(getProject, { projectId }),
    load(getPair, { projectId, pairId }),
  ]);
  const t = await getTranslations("pairs");
  const isAdmin = can(roles, "project:manage");
  const decide = (status: "accepted" | "rejected"): ReactNode =>
    isAdmin &&
    pair.status !== status && (
      <ActionButton
        variant={status === "accepted" ? "secondary" : "danger"}
        route="POST /projects/{projectId}/pair-decisions"
        input={{ projectId, pairIds: [pairId], status }}
        confirm={pair.decidedBy && pair.decidedBy !== "admin" ? t("confirmOverrule") : undefined}
      >
        {t(status === "accepted" ? "accept" : "reject")}
      </ActionButton>
    );
  const actions = (
    <>
      {decide("accepted")}
      {decide("rejected")}
      {(isAdmin || pair.status !== "accepted") && (
        <LinkButton href={`/projects/${projectId}/pairs/${pairId}/edit`}>{t("edit")}</LinkButton>
      )}
    </>
  );
  const about = [
    words.names(pair.content.phenomenon),
    pair.author ?? t(`sources.${pair.source}`),
    pair.modelWritten && t("modelWritten"),
    pair.externalId,
    pair.credit,
    pair.licence,
    t("revision", { number: pair.revision }),
  ];
  return (
    <Page title={t("one")} description={about.filter(Boolean).join(" · ")} actions={actions}>
      <Concerns concerns={pair.concerns} />
      <div className="grid items-start gap-4 lg:grid-cols-[3fr_2fr]">
        <Card>
          <PairView pair={pair.content} />
        </Card>
        <Card
          title={t("validation")}
          actions={<StatusBadge status={pair.status} decidedBy={pair.decidedBy} />}
        >
          {pair.reviews.length > 0 ? (
            <ul className="divide-y">
              {pair.reviews.map((review) => (
                <ReviewItem key={review.id} review={review} />
              ))}
            </ul>
          ) : (
            <p className="text-muted">{t(isAdmin ? "noVotes" : `explained.${pair.status}`)}</p>
          )}
        </Card>
      </div>
    </Page>
  );
}
