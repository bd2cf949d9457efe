"use client";

import type { ReactNode } from "react";
import { useTranslations } from "use-intl";
import type { MiningRule } from "@/lib/domain/mining/rule";
import { starterRules } from "@/lib/domain/mining/starter-rules";
import { api } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { ActionButton } from "../form/action-button";
import { SheetButton } from "../form/sheet-button";
import { useLanguageName } from "../form/use-language-name";
import { Badge } from "../ui/badge";
import { Card } from "../ui/card";
import { Table } from "../ui/table";
import { RuleForm } from "./rule-form";

type Props = { projectId: string; version: number; rules: MiningRule[]; phenomena: string[] };

const route = "PUT /projects/{projectId}/mining/rules";

export function RuleTable({ projectId, version, rules, phenomena }: Props): ReactNode {
  const t = useTranslations("mining.rules");
  const words = useWords();
  const nameOf = useLanguageName();
  const form = (rule: MiningRule, index: number, done: () => void): ReactNode => (
    <RuleForm
      {...{ projectId, rule, phenomena }}
      onSave={(edited) =>
        api(route, { projectId, version, rules: rules.toSpliced(index, 1, edited) }).then(done)
      }
    />
  );
  // Every save raises the version, so no two new rules get the same id.
  const blank: MiningRule = {
    id: `rule-${version + 1}`,
    name: "",
    language: words.locale,
    phenomenon: phenomena[0] ?? "",
    weight: 1,
    enabled: true,
    skipEchoes: false,
    previous: [],
    previousNot: [],
    turn: [],
    turnNot: [],
  };
  const actions = (
    <>
      {version > 0 && (
        <ActionButton
          small
          route={route}
          input={{ projectId, version, rules: starterRules }}
          confirm={t("confirmRestore")}
        >
          {t("restore")}
        </ActionButton>
      )}
      <SheetButton small variant="primary" label={t("add")}>
        {(done) => form(blank, rules.length, done)}
      </SheetButton>
    </>
  );
  const buttons = (rule: MiningRule): ReactNode => (
    <div className="flex items-start justify-end gap-2">
      <SheetButton small label={t("edit")} title={rule.name}>
        {(done) => form(rule, rules.indexOf(rule), done)}
      </SheetButton>
      <ActionButton
        small
        variant="quiet"
        route={route}
        input={{ projectId, version, rules: rules.filter((other) => other !== rule) }}
        confirm={t("confirmDelete", { name: rule.name })}
      >
        {t("delete")}
      </ActionButton>
    </div>
  );
  return (
    <Card flush title={t("title")} description={t(rules.length > 0 ? "text" : "none")} actions={actions}>
      {rules.length > 0 && (
        <Table
          label={t("title")}
          rows={rules}
          keyOf={({ id }) => id}
          columns={[
            {
              header: t("name"),
              className: "written min-w-48 font-medium",
              cell: ({ name, enabled }) => (
                <>
                  {name} {!enabled && <Badge tone="warn">{t("off")}</Badge>}
                </>
              ),
            },
            {
              header: t("language"),
              className: "whitespace-nowrap text-muted",
              cell: ({ language }) => nameOf(language),
            },
            {
              header: t("phenomenon"),
              className: "min-w-40 text-muted",
              cell: ({ phenomenon }) => words.name(phenomenon),
            },
            { header: t("weight"), end: true, cell: ({ weight }) => weight.toFixed(1) },
            { header: t("actions"), end: true, cell: buttons },
          ]}
        />
      )}
    </Card>
  );
}
