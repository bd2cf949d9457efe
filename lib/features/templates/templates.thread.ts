import { type Filled, type Stretch, sampleTemplate } from "@/lib/domain/templates/sample-template";
import type { TemplateContent } from "@/lib/domain/templates/template";
import { templateProblems } from "@/lib/domain/templates/template-problems";

export const check = (template: TemplateContent): ReturnType<typeof templateProblems> =>
  templateProblems(template);

export const sample = (stretch: Stretch): Filled[] => sampleTemplate(stretch);
