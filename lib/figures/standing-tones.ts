import type { Standing } from "@/lib/domain/gap/judge-standing";
import type { Tone } from "./figure-table";

/** The colour of a badge that says how far a judge can be trusted. */
export const standingTones: Record<Standing, Tone> = {
  trusted: "good",
  untrusted: "bad",
  undecided: "warn",
  unchecked: "neutral",
};
