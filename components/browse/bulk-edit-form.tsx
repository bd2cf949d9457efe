"use client";

import { type ReactNode, useState } from "react";
import { useTranslations } from "use-intl";
import type { PairEdit } from "@/lib/domain/pair-edit";
import type { Edited } from "@/lib/features/pairs/edit-pairs";
import { api, type RouteInput } from "../api/api";
import { useWords } from "../dashboards/use-words";
import { SelectField, TextField } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";

const route = "POST /projects/{projectId}/pair-edits";

const actions = [
  "accept",
  "reject",
  "addPhenomenon",
  "removePhenomenon",
  "setLanguage",
  "setCredit",
  "setLicence",
] as const satisfies PairEdit["action"][];

type Action = PairEdit["action"];

type Props = Omit<RouteInput<typeof route>, "edit"> & {
  count: number;
  phenomena: string[];
  onEdited: (edited: Edited) => void;
};

function editOf(action: Action, { text }: FormValues): PairEdit {
  const ifAccepted = text("edit.ifAccepted") === "keep" ? "keep" : "validate";
  switch (action) {
    case "addPhenomenon":
    case "removePhenomenon":
      return { action, ifAccepted, phenomenon: text("edit.phenomenon") };
    case "setLanguage":
      return { action, ifAccepted, language: text("edit.language") };
    case "setCredit":
    case "setLicence":
      return { action, text: text("edit.text") };
    default:
      return { action };
  }
}

export function BulkEditForm({ projectId, pairs, count, phenomena, onEdited }: Props): ReactNode {
  const t = useTranslations("browse.edit");
  const words = useWords();
  const [action, setAction] = useState<Action>("accept");
  const ofPhenomenon = action === "addPhenomenon" || action === "removePhenomenon";
  return (
    <Form
      onSubmit={(values) => api(route, { projectId, pairs, edit: editOf(action, values) }).then(onEdited)}
    >
      <SelectField
        name="edit.action"
        label={t("action")}
        hint={t(`hints.${action}`)}
        value={action}
        choices={actions.map((value) => ({ value, label: t(`actions.${value}`) }))}
        onChange={({ target }) => setAction(target.value as Action)}
      />
      {ofPhenomenon && (
        <SelectField
          name="edit.phenomenon"
          label={t("phenomenon")}
          choices={phenomena.map((value) => ({ value, label: words.name(value) }))}
        />
      )}
      {action === "setLanguage" && <TextField name="edit.language" label={t("language")} />}
      {(ofPhenomenon || action === "setLanguage") && (
        <SelectField
          name="edit.ifAccepted"
          label={t("ifAccepted")}
          hint={t("ifAcceptedHint")}
          choices={[
            { value: "validate", label: t("validate") },
            { value: "keep", label: t("keep") },
          ]}
        />
      )}
      {(action === "setCredit" || action === "setLicence") && (
        <TextField name="edit.text" label={t(action)} hint={t("textHint")} />
      )}
      <FormActions>
        <Submit>{t("apply", { count })}</Submit>
      </FormActions>
    </Form>
  );
}
