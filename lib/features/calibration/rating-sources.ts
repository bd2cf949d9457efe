import { defaultScale, type Scale } from "@/lib/domain/rating";
import { found } from "@/lib/server/errors";
import { db } from "@/lib/server/runtime";
import { type SampleRow, summariseSamples } from "../anchors/summarise-samples";
import {
  type ConversationSampleRow,
  summariseConversationSamples,
} from "../conversations/summarise-conversation-samples";

/** A body of ratings whose agreement is worked out on its own. */
export type RatingSource = { id: string; scale: Scale; createdAt: Date } & (
  | { kind: "sample"; sample: SampleRow }
  | { kind: "conversations"; sample: ConversationSampleRow }
  | { kind: "file"; name: string; hash: string }
);

/** Newest first; all of a project's, or just one. */
export async function ratingSources(projectId: string, sourceId?: string): Promise<RatingSource[]> {
  const samples = await summariseSamples(projectId, sourceId);
  const sets = await db().ratingSet.findMany({ where: { projectId, id: sourceId } });
  const sources: RatingSource[] = [
    ...samples.map((sample) => {
      const { id, createdAt } = sample;
      return { kind: "sample" as const, id, createdAt, scale: defaultScale, sample };
    }),
    ...(await summariseConversationSamples(projectId, sourceId)).map((sample) => {
      const { id, createdAt } = sample;
      return { kind: "conversations" as const, id, createdAt, scale: defaultScale, sample };
    }),
    ...sets.map(({ id, name, hash, createdAt, scaleMin: min, scaleMax: max }) => {
      return { kind: "file" as const, id, createdAt, scale: { min, max }, name, hash };
    }),
  ];
  return sources.sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
}

export async function requireSource(projectId: string, sourceId: string): Promise<RatingSource> {
  return found((await ratingSources(projectId, sourceId))[0]);
}
