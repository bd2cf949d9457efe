import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => undefined;

/** False while the page is only the server's HTML, and nothing done to it reaches React. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
