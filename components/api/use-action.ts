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

/** What is not the API's own error is a broken connection, or a proxy's error page in place of JSON. */
export function useErrorOf(): (cause: unknown) => ApiError {
  const t = useTranslations("errors");
  return useCallback(
    (cause) =>
      cause instanceof ApiFailure ? cause.error : { code: "offline", message: t("offline"), fields: [] },
    [t],
  );
}

export function useAction(): Action {
  const errorOf = useErrorOf();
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
        setError(errorOf(cause));
      } finally {
        busy.current = false;
        setPending(false);
      }
    },
    [errorOf],
  );
  return { run, pending, error };
}
