import { useCallback, useEffect, useState } from "react";

/** Storage can be full or switched off. A draft then lasts only as long as the page. */
function withStorage<T>(action: (storage: Storage) => T): T | null {
  try {
    return action(window.localStorage);
  } catch {
    return null;
  }
}

const storageKey = (key: string): string => `implicata:draft:${key}`;

export function readDraft<T>(key: string): T | null {
  return withStorage((storage): T | null => JSON.parse(storage.getItem(storageKey(key)) ?? "null"));
}

/** Returns whether it was stored. */
export function writeDraft(key: string, value: unknown): boolean {
  return withStorage((storage) => storage.setItem(storageKey(key), JSON.stringify(value))) !== null;
}

export function dropDraft(key: string): void {
  withStorage((storage) => storage.removeItem(storageKey(key)));
}

/**
 * State that survives a reload, a lost connection and an expired log-in. The key must be the
 * person's own, such as their assignment's id, so that nobody sharing the browser is shown it.
 */
export function useDraft<T>(key: string, initial: T): [T, (value: T) => void] {
  const [draft, setDraft] = useState<{ key: string; value: T } | null>(null);
  useEffect(() => {
    const value = readDraft<T>(key);
    if (value !== null) setDraft({ key, value });
  }, [key]);
  const save = useCallback(
    (value: T) => {
      setDraft({ key, value });
      writeDraft(key, value);
    },
    [key],
  );
  return [draft?.key === key ? draft.value : initial, save];
}
