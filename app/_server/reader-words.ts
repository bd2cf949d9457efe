import { type Words, wordsFor } from "@/lib/figures/words";
import { requestLocale } from "./request-locale";

/** For pages. Components use `useWords`. */
export async function readerWords(): Promise<Words> {
  return wordsFor(await requestLocale());
}
