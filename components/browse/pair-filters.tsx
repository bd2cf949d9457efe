"use client";

import { Search, SlidersHorizontal } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useRef, useState, useTransition } from "react";
import { useTranslations } from "use-intl";
import { type PairFilter, pairHalves, pairSources } from "@/lib/domain/pair-filter";
import type { PairChoices } from "@/lib/features/pairs/list-pair-choices";
import { type Query, withQuery } from "@/lib/figures/with-query";
import { useWords } from "../dashboards/use-words";
import { type Choice, SelectField, TextField } from "../form/controls";
import { Button, LinkButton } from "../ui/button";

/** `choices` are for admins alone. */
type Props = { base: string; filter: PairFilter; phenomena: string[]; choices: PairChoices | null };

/** The filter is in the address, so it survives a reload and can be shared. */
export function PairFilters({ base, filter, phenomena, choices }: Props): ReactNode {
  const t = useTranslations("browse");
  const pairs = useTranslations("pairs");
  const words = useWords();
  const router = useRouter();
  const [pending, startLoading] = useTransition();
  const { q, status, ...narrowing } = filter;
  const active = Object.values(narrowing).filter(Boolean).length;
  const [open, setOpen] = useState(active > 0);
  const form = useRef<HTMLFormElement>(null);
  // The address can change by itself, as on Back. The fields follow it in place, so that none loses the focus.
  useEffect(() => {
    const values: Query = filter;
    for (const field of form.current?.querySelectorAll<HTMLInputElement>("[name]") ?? []) {
      field.value = String(values[field.name] ?? "");
    }
  }, [filter]);

  function apply(): void {
    if (!form.current) return;
    const query = Object.fromEntries(
      Array.from(new FormData(form.current), ([name, value]) => [name, String(value).trim()]),
    );
    if (query.templateId !== filter.templateId) Object.assign(query, { version: "", drawn: "" });
    startLoading(() => router.push(withQuery(base, query)));
  }
  const select = (name: Exclude<keyof PairFilter, "q" | "status">, options: Choice[]): ReactNode => (
    <SelectField
      name={name}
      label={t(`filters.${name}`)}
      defaultValue={filter[name] ?? ""}
      choices={[{ value: "", label: t("any") }, ...options]}
      onChange={apply}
    />
  );
  const named = (rows: PairChoices["authors"]): Choice[] =>
    rows.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <search>
      <form
        ref={form}
        className="space-y-3"
        onSubmit={(event) => {
          event.preventDefault();
          apply();
        }}
      >
        {status && <input type="hidden" name="status" value={status} />}
        <div className="flex flex-wrap items-start gap-2">
          <TextField
            type="search"
            name="q"
            label={t("searchLabel")}
            hideLabel
            placeholder={t("searchLabel")}
            maxLength={200}
            defaultValue={q}
            className="flex-1 basis-56"
          />
          <Button type="submit" pending={pending}>
            {!pending && <Search aria-hidden />}
            {t("search")}
          </Button>
          <Button aria-expanded={open} onClick={() => setOpen(!open)}>
            <SlidersHorizontal aria-hidden />
            {t("filter", { count: active })}
          </Button>
          {(q || active > 0) && (
            <LinkButton variant="quiet" href={withQuery(base, { status })}>
              {t("clear")}
            </LinkButton>
          )}
        </div>
        <div
          hidden={!open}
          className="grid grid-cols-2 gap-3 rounded-xl border bg-surface p-4 md:grid-cols-4"
        >
          {select(
            "phenomenon",
            phenomena.map((value) => ({ value, label: words.name(value) })),
          )}
          <TextField
            name="language"
            label={t("filters.language")}
            placeholder={t("languageExample")}
            maxLength={40}
            defaultValue={filter.language}
          />
          {select(
            "half",
            pairHalves.map((value) => ({ value, label: t(`halves.${value}`) })),
          )}
          {select(
            "source",
            pairSources.map((value) => ({ value, label: pairs(`sources.${value}`) })),
          )}
          {choices && select("authorId", named(choices.authors))}
          {choices && select("templateId", named(choices.templates))}
          {choices && (
            <TextField name="externalId" label={t("filters.externalId")} defaultValue={filter.externalId} />
          )}
          {filter.templateId && (
            <>
              {select("drawn", [
                { value: "sample", label: t("drawn.sample") },
                { value: "others", label: t("drawn.others") },
              ])}
              <TextField
                type="number"
                min={1}
                name="version"
                label={t("filters.version")}
                defaultValue={filter.version}
              />
            </>
          )}
        </div>
      </form>
    </search>
  );
}
