import type { RefObject } from "react";
import { useEffect, useRef, useState } from "react";
import { type FormValues, valuesOf } from "./form";

/**
 * Keeps an estimate in step with a form. `ask` gives null while there is too little to go on. A refusal
 * shows no estimate, and is explained when the form is sent.
 */
export function useEstimate<Estimate>(
  ask: (values: FormValues) => Promise<Estimate> | null,
): [RefObject<HTMLFormElement | null>, Estimate | null] {
  const form = useRef<HTMLFormElement>(null);
  const [estimate, setEstimate] = useState<Estimate | null>(null);
  const asking = useRef(ask);
  asking.current = ask;

  useEffect(() => {
    const element = form.current;
    if (!element) return;
    let [latest, timer] = [0, 0];
    const refresh = (): void => {
      const own = ++latest;
      setEstimate(null);
      window.clearTimeout(timer);
      timer = window.setTimeout(async () => {
        const found = await asking.current(valuesOf(element))?.catch(() => null);
        if (own === latest) setEstimate(found ?? null);
      }, 250);
    };
    refresh();
    element.addEventListener("input", refresh);
    return () => {
      latest++;
      window.clearTimeout(timer);
      element.removeEventListener("input", refresh);
    };
  }, []);

  return [form, estimate];
}
