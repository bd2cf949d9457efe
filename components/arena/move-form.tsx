"use client";

import { type ReactNode, useRef } from "react";
import { useTranslations } from "use-intl";
import { teamSize } from "@/lib/domain/avalon/engine";
import type { GameAction } from "@/lib/domain/avalon/moves";
import { seatsOf, sideOf } from "@/lib/domain/avalon/rules";
import type { SeatView } from "@/lib/domain/avalon/view";
import { Checkbox, FieldGroup, TextArea } from "../form/controls";
import { Form, FormActions, type FormValues, Submit } from "../form/form";
import { dropDraft, useDraft } from "../form/use-draft";
import { useKeys } from "../task/use-keys";
import { usePlayers } from "./use-players";

type Props = { view: SeatView; draftKey: string; send: (action: GameAction) => Promise<void> };

function SeatChoice({ view, send }: Props): ReactNode {
  const [t, players] = [useTranslations("arena.move"), usePlayers()];
  const naming = view.phase === "name";
  const seats = seatsOf(view.setup.roles.length).filter((seat) => !naming || seat !== view.own.seat);
  function submit({ all }: FormValues): Promise<void> {
    const team = all("action").map(Number);
    // With nobody chosen, naming oneself gets the server's own explanation.
    return send(naming ? { kind: "name", target: team[0] ?? view.own.seat } : { kind: "propose", team });
  }
  return (
    <Form onSubmit={submit}>
      <FieldGroup
        name="action"
        label={naming ? t("name") : t("propose", { size: teamSize(view) })}
        className="grid grid-cols-2 gap-x-3 gap-y-1 sm:grid-cols-3"
      >
        {seats.map((seat) => (
          <Checkbox
            key={seat}
            type={naming ? "radio" : "checkbox"}
            name="action"
            value={seat}
            label={players.one(seat)}
          />
        ))}
      </FieldGroup>
      <FormActions>
        <Submit>{t(naming ? "sendName" : "sendTeam")}</Submit>
      </FormActions>
    </Form>
  );
}

function Speech({ draftKey, send }: Props): ReactNode {
  const t = useTranslations("arena.move");
  const [text, setText] = useDraft(draftKey, "");
  const form = useRef<HTMLFormElement>(null);
  useKeys({ submit: () => (text.trim() ? form.current?.requestSubmit() : undefined) });
  const submit = (_: FormValues, intent: string): Promise<void> =>
    send({ kind: "speak", text: intent === "silent" ? "" : text }).then(() => dropDraft(draftKey));
  return (
    <Form ref={form} onSubmit={submit}>
      <TextArea
        name="action.text"
        label={t("speak")}
        rows={3}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <FormActions>
        <Submit disabled={!text.trim()}>{t("say")}</Submit>
        <Submit variant="secondary" value="silent">
          {t("silent")}
        </Submit>
      </FormActions>
    </Form>
  );
}

function YesOrNo({ view, send }: Props): ReactNode {
  const [t, players] = [useTranslations("arena.move"), usePlayers()];
  const voting = view.phase === "vote";
  const mayRefuse = voting || sideOf(view.own.role) === "evil";
  const submit = (_: FormValues, intent: string): Promise<void> =>
    send(voting ? { kind: "vote", approve: intent === "yes" } : { kind: "card", fail: intent === "no" });
  return (
    <Form onSubmit={submit}>
      <p className="font-medium">
        {voting ? t("vote", { team: players.many(view.team) }) : t(mayRefuse ? "card" : "goodCard")}
      </p>
      <FormActions>
        <Submit variant="secondary" value="yes">
          {t(voting ? "approve" : "success")}
        </Submit>
        {mayRefuse && (
          <Submit variant="secondary" value="no">
            {t(voting ? "disapprove" : "fail")}
          </Submit>
        )}
      </FormActions>
    </Form>
  );
}

export function MoveForm(props: Props): ReactNode {
  const { phase } = props.view;
  if (phase === "speak") return <Speech {...props} />;
  return phase === "vote" || phase === "card" ? <YesOrNo {...props} /> : <SeatChoice {...props} />;
}
