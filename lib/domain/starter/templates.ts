import type { TemplateContent } from "../templates/template";
import implicature from "./templates/conversational-implicature.json";
import indirect from "./templates/indirect-speech-act.json";
import irony from "./templates/irony-and-rhetoric.json";
import politeness from "./templates/politeness.json";
import presupposition from "./templates/presupposition.json";

export type StarterTemplate = TemplateContent & { id: string; name: string };

/** All model-written and validated by no person. Their pairs are marked as model-written too. */
export const starterTemplates: StarterTemplate[] = [
  ...indirect,
  ...politeness,
  ...implicature,
  ...irony,
  ...presupposition,
];
