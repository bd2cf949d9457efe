import { Prisma } from "@/lib/server/generated/client";
import { type TableOf, time } from "../table";

export const templates: TableOf = ({ project }) => ({
  key: ['v."id"', "uuid"],
  from: Prisma.sql`FROM "TemplateVersion" v JOIN "Template" t ON t."id" = v."templateId" WHERE t."projectId" = ${project.id}::uuid`,
  columns: {
    template: 't."name"',
    template_version: ["integer", 'v."number"'],
    model_written: ["boolean", 't."modelWritten"'],
    content: 'v."content"::text',
    seed: ["integer", 'v."seed"'],
    sample_size: ["integer", 'v."sampleSize"'],
    bar: ["number", 'v."bar"'],
    made_at: time('v."createdAt"'),
  },
});

export const candidates: TableOf = ({ project }) => ({
  key: ['c."id"', "uuid"],
  from: Prisma.sql`FROM "Candidate" c JOIN "DialogueSource" s ON s."id" = c."sourceId" WHERE c."projectId" = ${project.id}::uuid`,
  columns: {
    credit: 's."credit"',
    licence: 's."licence"',
    turn: ["integer", 'c."position" + 1'],
    excerpt: `(SELECT string_agg(concat((said ->> 'speaker') || ': ', said ->> 'text'), E'\\n') FROM jsonb_array_elements(c."excerpt") said)`,
    language: 'c."language"',
    phenomenon: ["list", 'ARRAY[c."phenomenon"]'],
    rules: ["list", 'c."rules"'],
    status: 'c."status"',
    model_saw_hidden_meaning: ["boolean", 'c."hidden"'],
    model_reason: 'c."reason"',
    pair_ids: [
      "list",
      'ARRAY(SELECT f."pairId" FROM "Refinement" f WHERE f."candidateId" = c."id" AND f."pairId" IS NOT NULL)',
    ],
  },
});
