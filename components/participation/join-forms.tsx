"use client";

import { type ReactNode, useEffect, useState } from "react";
import { useTranslations } from "use-intl";
import type { Offer } from "@/lib/features/participation/offer-of";
import { AccountFields, readAccount } from "../accounts/join-forms";
import { leaveForProvider } from "../accounts/leave-for-provider";
import { startSession, startSessionByKey } from "../accounts/start-session";
import { api } from "../api/api";
import { useAction } from "../api/use-action";
import { ErrorNotice } from "../form/error-notice";
import { type FormValues, Submit } from "../form/form";
import { readDraft, writeDraft } from "../form/use-draft";
import { Loading } from "../ui/loading";
import { type Consent, ConsentForm } from "./consent-form";

/** `signedInAs` is the name of the account that is signed in, if any. */
type Props = { code: string; offer: Offer; signedInAs?: string };

export function JoinByLink({ code, offer, signedInAs, provider }: Props & { provider?: string }): ReactNode {
  const t = useTranslations("participation");
  const accounts = useTranslations("accounts");
  async function join(consent: Consent, values: FormValues, intent: string): Promise<void> {
    if (intent === "oidc") return leaveForProvider({ kind: "campaign", code, ...consent });
    if (signedInAs) {
      const { projectId } = await api("POST /participations", { code, ...consent });
      return window.location.assign(`/projects/${projectId}`);
    }
    const account = readAccount(values);
    const { projectId } = await api("POST /campaign-accounts", { code, ...consent, ...account });
    await startSession(account.email, account.password, `/projects/${projectId}`);
  }
  const byProvider = provider && !signedInAs && (
    <Submit variant="secondary" value="oidc" className="w-full">
      {accounts("oidc.agree", { provider })}
    </Submit>
  );
  return (
    <ConsentForm offer={offer} onAgree={join} otherWay={byProvider}>
      {signedInAs ? <p className="text-muted">{t("joiningAs", { name: signedInAs })}</p> : <AccountFields />}
    </ConsentForm>
  );
}

const newSecret = (): string => crypto.getRandomValues(new Uint32Array(8)).join("-");

export type ProlificIds = Record<"prolificPid" | "studyId" | "sessionId", string>;

/** `known` says that the account which is signed in is this Prolific id's own. */
export function JoinFromProlific({
  code,
  offer,
  signedInAs,
  ids,
  known,
}: Props & { ids: ProlificIds; known: boolean }): ReactNode {
  const t = useTranslations("participation");
  const [fresh] = useState(newSecret);
  async function join(consent: Consent): Promise<void> {
    const input = { code, ...consent, ...ids };
    if (known)
      return window.location.assign(
        `/projects/${(await api("POST /prolific-participations", input)).projectId}`,
      );
    // Stored before it is sent, so that a lost answer locks nobody out.
    const storageKey = `prolific:${ids.prolificPid}`;
    const browserSecret = readDraft<string>(storageKey) ?? fresh;
    writeDraft(storageKey, browserSecret);
    const { projectId, key } = await api("POST /prolific-accounts", { ...input, browserSecret });
    await startSessionByKey(key, `/projects/${projectId}`);
  }
  return (
    <ConsentForm offer={offer} onAgree={join}>
      {signedInAs && !known && <p className="text-muted">{t("replacesSession", { name: signedInAs })}</p>}
    </ConsentForm>
  );
}

export function Returning(): ReactNode {
  const { run, error } = useAction();
  useEffect(() => void run(() => startSessionByKey(window.location.hash.slice(1), "/")), [run]);
  return error ? <ErrorNotice error={error} /> : <Loading />;
}
