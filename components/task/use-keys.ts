import { useEffectEvent, useLayoutEffect } from "react";
import { keyCommand } from "./key-command";

type Handlers = Partial<Record<"submit" | "skip" | "undo" | "help", () => void>> & {
  choose?: (digit: number) => void;
};

const textFields = "textarea, select, input:not([type=radio], [type=checkbox])";

export function useKeys(handlers: Handlers, enabled = true): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : null;
    if (!enabled || target?.closest("[role=dialog]")) return;
    const command = keyCommand(event, Boolean(target?.matches(textFields)));
    if (!command || !handlers[command.name]) return;
    event.preventDefault();
    if (command.name === "choose") handlers.choose?.(command.digit);
    else handlers[command.name]?.();
  });
  // Before paint, so that no key pressed at a task that is on screen is missed.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
