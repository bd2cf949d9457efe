import { type SampleTally, type SampleVerdict, sampleVerdict } from "@/lib/domain/templates/sample-verdict";
import { combinationsOf, type TemplateContent } from "@/lib/domain/templates/template";
import type { TemplateVersion } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import type { Estimate } from "@/lib/stats/estimate";
import { proportion } from "@/lib/stats/proportion";
import { tallySample } from "./tally-sample";

export type SampleView = SampleTally &
  Record<"seed" | "size" | "bar" | "needed", number> & {
    verdict: SampleVerdict;
    /** Over the `n` pairs that passed or failed. */
    passRate: Estimate;
    n: number;
  };

export type VersionView = {
  number: number;
  createdAt: Date;
  /** In decimal digits, since it can be past what a JSON number holds. */
  combinations: string;
  usedUp: boolean;
  sample: SampleView | null;
  /** Its pairs outside the sample, and those of them that stand accepted on its strength. */
  others: number;
  acceptedOnSample: number;
};

async function sampleOf(projectId: string, version: TemplateVersion): Promise<SampleView | null> {
  const { id, seed, sampleSize: size, bar, needed } = version;
  if (seed === null || size === null || bar === null || needed === null) return null;
  const tally = await tallySample(db(), projectId, id);
  const n = tally.passed + tally.failed;
  const verdict = sampleVerdict(tally, needed);
  return { ...tally, seed, size, bar, needed, verdict, n, passRate: proportion(tally.passed, n) };
}

export async function describeVersion(projectId: string, version: TemplateVersion): Promise<VersionView> {
  const combinations = combinationsOf(version.content as TemplateContent);
  const others = { templateVersionId: version.id, inSample: false };
  return {
    number: version.number,
    createdAt: version.createdAt,
    combinations: combinations.toString(),
    usedUp: BigInt(version.drawn) >= combinations,
    sample: await sampleOf(projectId, version),
    others: await db().pair.count({ where: others }),
    acceptedOnSample: await db().pair.count({
      where: { ...others, status: "accepted", decidedBy: "template" },
    }),
  };
}
