"use client";

import { CircleHelp } from "lucide-react";
import { type ReactNode, use, useState } from "react";
import { useTranslations } from "use-intl";
import type { TaskKind, TaskProgress } from "@/lib/domain/task";
import { Button } from "../ui/button";
import { Kbd } from "../ui/kbd";
import { Page } from "../ui/page";
import { Progress } from "../ui/progress";
import { Sheet } from "../ui/sheet";
import { ProjectGuidelines } from "./project-guidelines";
import { useKeys } from "./use-keys";

type Props = {
  kind: TaskKind | "fool" | "write" | "refine" | "compare";
  /** In place of the kind’s own. */
  heading?: { title: string; lead: string };
  progress?: Pick<TaskProgress, "done" | "waiting" | "more">;
  actions?: ReactNode;
  children: ReactNode;
};

const keys = ["choose", "submit", "skip", "undo", "help"] as const;

/** Tasks that are typed have no choices to make or undo. */
const unusedKeys: Partial<Record<Props["kind"], string[]>> = {
  fool: ["choose", "undo"],
  write: ["choose", "undo", "skip"],
};

/** The frame of every kind of task: what to do, how far along, and the guidelines at the side. */
export function TaskShell({ kind, heading, progress, actions, children }: Props): ReactNode {
  const t = useTranslations("task");
  const [helpOpen, setHelpOpen] = useState(false);
  const general = use(ProjectGuidelines);
  useKeys({ help: () => setHelpOpen(true) });
  const header = (
    <>
      {progress && (
        <div className="mr-2 w-36 space-y-1 sm:w-40">
          <p className="text-muted text-xs tabular-nums">
            {t(progress.more ? "progressMore" : "progress", {
              done: progress.done,
              waiting: progress.waiting,
            })}
          </p>
          {!progress.more && (
            <Progress
              label={t("progressLabel")}
              done={progress.done}
              total={progress.done + progress.waiting}
            />
          )}
        </div>
      )}
      {actions && <div className="flex max-w-full gap-2 max-sm:order-last">{actions}</div>}
      <Button small onClick={() => setHelpOpen(true)}>
        <CircleHelp aria-hidden />
        <span className="max-sm:sr-only">{t("guidelines")}</span>
        <Kbd>{t("keys.help.key")}</Kbd>
      </Button>
    </>
  );
  return (
    <Page
      title={heading?.title ?? t(`${kind}.title`)}
      description={heading?.lead ?? t(`${kind}.lead`)}
      actions={header}
    >
      {children}
      <Sheet title={t("guidelines")} open={helpOpen} onClose={() => setHelpOpen(false)}>
        <p className="written leading-relaxed">{t(`${kind}.guidelines`)}</p>
        {general && <p className="written mt-6 border-t pt-6 leading-relaxed">{general}</p>}
        <h3 className="mt-6 mb-2 font-semibold">{t("keyboard")}</h3>
        <dl className="divide-y">
          {keys
            .filter((name) => !unusedKeys[kind]?.includes(name))
            .map((name) => (
              <div key={name} className="flex justify-between gap-4 py-2">
                <dt>{t(`keys.${name}.does`)}</dt>
                <dd className="shrink-0 font-medium">{t(`keys.${name}.key`)}</dd>
              </div>
            ))}
        </dl>
      </Sheet>
    </Page>
  );
}

/** What is being judged stays in view beside the answers. */
export function TaskColumns({ subject, children }: { subject: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <div className="min-w-0 rounded-xl border bg-surface p-4 sm:p-5 lg:sticky lg:top-4">{subject}</div>
      <div className="min-w-0 space-y-3">{children}</div>
    </div>
  );
}
