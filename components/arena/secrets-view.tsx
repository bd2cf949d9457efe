import type { ReactNode } from "react";
import { useFormatter, useTranslations } from "use-intl";
import { type Setup, sideOf } from "@/lib/domain/avalon/rules";
import type { Secrets } from "@/lib/domain/avalon/view";
import { usePlayers } from "./use-players";

/** What a seat was told at the deal, and what it plays for. */
export function SecretsView({ own, speaker }: { own: Secrets; speaker?: boolean }): ReactNode {
  const [t, players] = [useTranslations("arena"), usePlayers()];
  const who = { player: players.one(own.seat), role: t(`roles.${own.role}`), side: sideOf(own.role) };
  return (
    <div className="space-y-1">
      <p className="font-medium">{t(speaker ? "secrets.speakerIs" : "secrets.youAre", who)}</p>
      <p className="text-muted">{t(`aims.${own.role}`)}</p>
      {own.evil.length > 0 && <p>{t("secrets.evil", { players: players.many(own.evil) })}</p>}
      {own.merlinOrMorgana.length > 0 && (
        <p>{t("secrets.merlin", { players: players.many(own.merlinOrMorgana) })}</p>
      )}
      {own.failed.map((quest) => (
        <p key={quest}>{t("secrets.failed", { number: quest + 1 })}</p>
      ))}
    </div>
  );
}

export function RulesView({ setup }: { setup: Setup }): ReactNode {
  const [t, format] = [useTranslations("arena"), useFormatter()];
  return (
    <details>
      <summary className="cursor-pointer py-1 font-medium">{t("rulesTitle")}</summary>
      <div className="space-y-2 pt-1 text-muted">
        <p>{t("inPlay", { roles: format.list(setup.roles.map((role) => t(`roles.${role}`))) })}</p>
        <p>{t("rules")}</p>
        <p>{t(`rejections.${setup.rejections}`)}</p>
      </div>
    </details>
  );
}
