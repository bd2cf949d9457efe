"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { PairFilter } from "@/lib/domain/pair-filter";
import type { Edited } from "@/lib/features/pairs/edit-pairs";
import type { PairRow } from "@/lib/features/pairs/list-pairs";
import { useWords } from "../dashboards/use-words";
import { Checkbox } from "../form/controls";
import { SheetButton } from "../form/sheet-button";
import { useHydrated } from "../form/use-hydrated";
import { PairLink } from "../pair/pair-link";
import { StatusBadge } from "../pair/status-badge";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Notice } from "../ui/notice";
import { Table } from "../ui/table";
import { BulkEditForm } from "./bulk-edit-form";

type Props = {
  projectId: string;
  rows: PairRow[];
  total: number;
  filter: PairFilter;
  phenomena: string[];
  editable: boolean;
  /** Shown when there are no rows, which an edit can bring about. */
  empty: ReactNode;
};

/** Give it a key that changes with the address, so that no tick outlives the rows that it was made on. */
export function PairTable({ projectId, rows, total, filter, phenomena, editable, empty }: Props): ReactNode {
  const t = useTranslations();
  const hydrated = useHydrated();
  const words = useWords();
  const [selection, select] = useState<string[] | "matching">([]);
  const [edited, setEdited] = useState<Edited | null>(null);
  const shown = rows.map(({ id }) => id);
  const ticked = selection === "matching" ? shown : shown.filter((id) => selection.includes(id));
  const count = selection === "matching" ? total : ticked.length;

  const situation = ({ id, excerpt, language }: PairRow): ReactNode => (
    <div className="flex items-start gap-1">
      {editable && (
        <label className="-my-2 -ml-2 flex cursor-pointer p-2 pt-2.5">
          <input
            type="checkbox"
            aria-label={t("browse.tick", { excerpt: excerpt.slice(0, 60).toWellFormed() })}
            className="size-4 shrink-0"
            checked={ticked.includes(id)}
            disabled={!hydrated}
            onChange={({ target }) =>
              select(target.checked ? [...ticked, id] : ticked.filter((one) => one !== id))
            }
          />
        </label>
      )}
      <PairLink projectId={projectId} pairId={id} excerpt={excerpt} language={language} />
    </div>
  );
  const origin = ({ author, modelWritten, source }: PairRow): ReactNode =>
    author ?? (modelWritten ? t("pairs.modelWritten") : t(`pairs.sources.${source}`));
  const toolbar = (
    <div className="flex min-h-12 flex-wrap items-center gap-x-3 gap-y-1 border-b px-4 py-2 sm:px-5">
      <Checkbox
        label={count > 0 ? t("browse.selected", { count }) : t("browse.tickPage")}
        checked={ticked.length === rows.length}
        disabled={!hydrated}
        onChange={({ target }) => select(target.checked ? shown : [])}
      />
      {count < total && (
        <Button variant="quiet" small onClick={() => select("matching")}>
          {t("browse.tickAll", { count: total })}
        </Button>
      )}
      {count > 0 && (
        <div className="ml-auto">
          <SheetButton variant="primary" small label={t("browse.edit.open", { count })}>
            {(done) => (
              <BulkEditForm
                projectId={projectId}
                pairs={selection === "matching" ? { filter, count } : ticked}
                count={count}
                phenomena={phenomena}
                onEdited={(result) => {
                  setEdited(result);
                  select([]);
                  done();
                }}
              />
            )}
          </SheetButton>
        </div>
      )}
    </div>
  );
  return (
    <>
      {edited && (
        <Notice tone={edited.changed > 0 ? "good" : "neutral"}>
          {t("browse.edit.result", { changed: edited.changed, left: edited.chosen - edited.changed })}
        </Notice>
      )}
      {rows.length === 0 ? (
        empty
      ) : (
        <Card flush>
          {editable && toolbar}
          <Table
            label={t("pairs.title")}
            rows={rows}
            keyOf={({ id }) => id}
            columns={[
              { header: t("pairs.situation"), className: "w-full min-w-56", cell: situation },
              { header: t("pairs.statusLabel"), cell: (row) => <StatusBadge {...row} /> },
              {
                header: t("pairs.phenomenon"),
                className: "min-w-48 text-muted",
                cell: ({ phenomenon }) => words.names(phenomenon),
              },
              { header: t("pairs.origin"), className: "whitespace-nowrap text-muted", cell: origin },
            ]}
          />
        </Card>
      )}
    </>
  );
}
