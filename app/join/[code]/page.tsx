import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { load, loadIfSignedIn } from "@/app/_server/load";
import { oidcName } from "@/app/_server/oidc-provider";
import { OidcRefusal } from "@/app/_server/oidc-refusal";
import { titled } from "@/app/_server/page-props";
import { getTranslations } from "@/app/_server/translations";
import { JoinByLink, JoinFromProlific } from "@/components/participation/join-forms";
import { Outside } from "@/components/shell/outside";
import { Notice } from "@/components/ui/notice";
import { prolificIds } from "@/lib/domain/campaign";
import { recogniseArrival } from "@/lib/features/participation/arrive-from-prolific";
import { describeCampaign } from "@/lib/features/participation/describe-campaign";

export const generateMetadata = titled("link");

type Props = { params: Promise<{ code: string }>; searchParams: Promise<Record<string, unknown>> };

export default async function JoinPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ code }, query] = await Promise.all([params, searchParams]);
  const t = await getTranslations("participation");
  const { entry, door, ...offer } = await load(describeCampaign, { code });
  const given = { prolificPid: query.PROLIFIC_PID, studyId: query.STUDY_ID, sessionId: query.SESSION_ID };
  const ids = entry === "prolific" ? prolificIds.safeParse(given).data : undefined;
  const me = await loadIfSignedIn(recogniseArrival, { code, prolificPid: ids?.prolificPid });
  if (me?.joinedProjectId) redirect(`/projects/${me.joinedProjectId}`);

  const props = { code, offer, signedInAs: me?.name };
  const shut = door !== "open" && <Notice tone="warn">{t(`refused.${door}`)}</Notice>;
  if (entry === "prolific") {
    // The form stays even when the door is shut, since it is also how a participant whose log-in has expired comes back.
    return (
      <Outside title={offer.name} text={ids ? undefined : t("noIds")}>
        {shut}
        {ids && <JoinFromProlific {...props} ids={ids} known={me?.known ?? false} />}
        {ids && <p className="text-muted text-xs">{t("declineProlific")}</p>}
      </Outside>
    );
  }
  return (
    <Outside title={offer.name}>
      {!shut && <OidcRefusal searchParams={searchParams} />}
      {shut || <JoinByLink {...props} provider={oidcName()} />}
      {!me && (
        <Link
          className="link block text-center"
          href={{ pathname: "/sign-in", query: { next: `/join/${code}` } }}
        >
          {(await getTranslations("accounts"))("haveAccount")}
        </Link>
      )}
      {!shut && <p className="text-muted text-xs">{t("decline")}</p>}
    </Outside>
  );
}
