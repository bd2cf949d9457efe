import type { IdentityClaims } from "@/lib/domain/identity";
import { localPath } from "@/lib/domain/local-path";
import { acceptInviteByIdentity } from "@/lib/features/accounts/accept-invite-by-identity";
import type { Holder } from "@/lib/features/accounts/identities";
import { linkIdentity } from "@/lib/features/accounts/link-identity";
import { signInByIdentity } from "@/lib/features/accounts/sign-in-by-identity";
import { joinCampaignByIdentity } from "@/lib/features/participation/join-campaign-by-identity";
import { currentActor } from "./current-actor";
import type { Trip } from "./oidc-trip";

/** Who is now signed in, and the page that they go on to. */
export type Arrival = Holder & { path: string };

/** Does what the person set out to do, now that the provider has said who they are. */
export async function runErrand({ errand, userId }: Trip, claims: IdentityClaims): Promise<Arrival> {
  if (errand.kind === "signIn") {
    return { ...(await signInByIdentity("system", { claims })), path: localPath(errand.next) };
  }
  if (errand.kind === "link") {
    const actor = await currentActor();
    // Someone else may have signed in on this browser meanwhile.
    await linkIdentity(actor !== "system" && actor?.userId === userId ? actor : null, { claims });
    return { ...(await signInByIdentity("system", { claims })), path: "/account" };
  }
  const { projectId, ...holder } =
    errand.kind === "invite"
      ? await acceptInviteByIdentity("system", { ...errand, claims })
      : await joinCampaignByIdentity("system", { ...errand, claims });
  return { ...holder, path: `/projects/${projectId}` };
}
