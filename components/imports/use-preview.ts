import { useEffect, useState } from "react";
import type { ApiError } from "@/lib/domain/api-error";
import type { ImportReport } from "@/lib/features/imports/import-report";
import { api, type RouteInput } from "../api/api";
import { useErrorOf } from "../api/use-action";

const route = "POST /projects/{projectId}/uploads/{uploadId}/previews";
const typingMs = 250;

/** The last report stays on screen while the next is made. `current` says whether it is of these settings. */
export function usePreview(input: RouteInput<typeof route>): {
  report?: ImportReport;
  error: ApiError | null;
  current: boolean;
} {
  const errorOf = useErrorOf();
  const asked = JSON.stringify(input);
  const [last, setLast] = useState<{ asked?: string; report?: ImportReport; error: ApiError | null }>({
    error: null,
  });
  useEffect(() => {
    let wanted = true;
    const timer = setTimeout(() => {
      api(route, JSON.parse(asked)).then(
        (report) => wanted && setLast({ asked, report, error: null }),
        (cause) => wanted && setLast(({ report }) => ({ asked, report, error: errorOf(cause) })),
      );
    }, typingMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [asked, errorOf]);
  return { ...last, current: last.asked === asked };
}
