import type { PairContent } from "../pair";
import coherence from "./pairs/coherence.json";
import conversationalImplicature from "./pairs/conversational-implicature.json";
import empathyAndRegister from "./pairs/empathy-and-register.json";
import hardCases from "./pairs/hard-cases.json";
import humour from "./pairs/humour.json";
import indirectSpeechAct from "./pairs/indirect-speech-act.json";
import ironyAndRhetoric from "./pairs/irony-and-rhetoric.json";
import literalControl from "./pairs/literal-control.json";
import politeness from "./pairs/politeness.json";
import presupposition from "./pairs/presupposition.json";
import referenceAndEllipsis from "./pairs/reference-and-ellipsis.json";

export type StarterPair = PairContent & {
  id: string;
  /** For the demo's simulated models: one reply that is flat or laboured, and one that is pragmatically wrong. */
  weakReplies: { middling: string; unfitting: string };
};

/** All model-written and validated by no person. Call them so wherever they are shown or exported. */
export const starterPairs: StarterPair[] = [
  ...indirectSpeechAct,
  ...conversationalImplicature,
  ...ironyAndRhetoric,
  ...politeness,
  ...presupposition,
  ...referenceAndEllipsis,
  ...coherence,
  ...empathyAndRegister,
  ...humour,
  ...literalControl,
  ...hardCases,
];
