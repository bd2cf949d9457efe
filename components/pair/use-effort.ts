import type { ClipboardEvent } from "react";
import type { WritingEffort } from "@/lib/domain/quality/effort";
import { dropDraft, readDraft, writeDraft } from "../form/use-draft";

type Kept = { startedAt: number; pastedCharacters: number; copied: string };

type Effort = {
  /** For an element round the form. */
  watch: Record<"onPaste" | "onCopy" | "onCut", (event: ClipboardEvent) => void> & { onInput: () => void };
  read: () => WritingEffort;
  reset: () => void;
};

/** How a draft came to be written. It is kept beside the draft, so a reload does not make the writing look fast. */
export function useEffort(draftKey: string): Effort {
  const key = `effort:${draftKey}`;
  function update(change: (kept: Kept) => Partial<Kept>): void {
    const kept = readDraft<Kept>(key) ?? { startedAt: Date.now(), pastedCharacters: 0, copied: "" };
    writeDraft(key, { ...kept, ...change(kept) });
  }
  /** Moving one's own words from field to field is not pasting. */
  function remember({ target }: ClipboardEvent): void {
    if (!(target instanceof HTMLTextAreaElement)) return;
    update(() => ({ copied: target.value.slice(target.selectionStart, target.selectionEnd) }));
  }
  return {
    watch: {
      onInput: () => update(() => ({})),
      onCopy: remember,
      onCut: remember,
      onPaste({ clipboardData }) {
        const text = clipboardData.getData("text").replaceAll("\r\n", "\n");
        update(({ pastedCharacters, copied }) => ({
          pastedCharacters: pastedCharacters + (text === copied ? 0 : text.length),
        }));
      },
    },
    read() {
      const kept = readDraft<Kept>(key);
      return kept
        ? { milliseconds: Math.max(0, Date.now() - kept.startedAt), pastedCharacters: kept.pastedCharacters }
        : {};
    },
    reset: () => dropDraft(key),
  };
}
