import { useCallback, useRef, useState } from "react";
import { useTranslations } from "use-intl";
import type { ApiError } from "@/lib/domain/api-error";
import { ApiFailure } from "./api";

export type Action = {
  /** Does nothing while earlier work is under way, so a double click acts once. */
  run: (work: () => Promise<unknown>) => Promise<void>;
  pending: boolean;
  error: ApiError | null;
};

export function useAction(): Action {
  const t = useTranslations("errors");
  const busy = useRef(false);
  const [pending, setPending] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);

  const run = useCallback(
    async (work: () => Promise<unknown>) => {
      if (busy.current) return;
      busy.current = true;
      setPending(true);
      setError(null);
      try {
        await work();
      } catch (cause) {
        // Anything else is a broken connection, or a proxy's error page in place of JSON.
        setError(
          cause instanceof ApiFailure ? cause.error : { code: "offline", message: t("offline"), fields: [] },
        );
      } finally {
        busy.current = false;
        setPending(false);
      }
    },
    [t],
  );
  return { run, pending, error };
}
