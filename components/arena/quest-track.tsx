import clsx from "clsx";
import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { Board } from "@/lib/domain/avalon/board";
import { failsNeeded, questSizes, type Setup } from "@/lib/domain/avalon/rules";
import { tones } from "../ui/badge";

export function QuestTrack({ setup, board }: { setup: Setup; board: Board }): ReactNode {
  const t = useTranslations("arena");
  const players = setup.roles.length;
  return (
    <div className="space-y-2 text-center">
      <ol className="flex justify-center gap-1.5">
        {[...questSizes(players).entries()].map(([quest, size]) => {
          const result = board.quests[quest];
          const state = result ? (result.succeeded ? "succeeded" : "failed") : "open";
          const Mark = result?.succeeded ? Check : X;
          return (
            <li
              key={quest}
              className={clsx(
                "flex size-8 items-center justify-center rounded-full border font-semibold tabular-nums",
                result ? tones[result.succeeded ? "good" : "bad"] : "bg-surface",
                quest === board.quests.length && !board.roles && "border-accent text-accent",
              )}
            >
              <span className="sr-only">{t("board.quest", { number: quest + 1, size, state })}</span>
              {result ? <Mark aria-hidden className="size-4" /> : <span aria-hidden>{size}</span>}
            </li>
          );
        })}
      </ol>
      <p className="text-muted text-xs">
        {t("board.rejected", { count: board.rejected })}
        {failsNeeded(players, 3) > 1 && <span className="block">{t("board.twoFails")}</span>}
      </p>
    </div>
  );
}
