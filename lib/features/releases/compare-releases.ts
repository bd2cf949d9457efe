import { z } from "zod";
import { found } from "@/lib/server/errors";
import { Prisma, type Release } from "@/lib/server/generated/client";
import { db } from "@/lib/server/runtime";
import { inProject } from "@/lib/server/use-case";

export const inRelease = inProject.extend({ releaseId: z.uuid() });

/** A pair can be both revised and moved. */
export const changes = ["added", "removed", "revised", "moved"] as const;
export type Change = (typeof changes)[number];

/** Conditions on the rows of `sideBySide`. */
export const isChange: Record<Change, Prisma.Sql> = {
  added: Prisma.sql`b."pairId" IS NULL`,
  removed: Prisma.sql`a."pairId" IS NULL`,
  revised: Prisma.sql`a."hash" <> b."hash"`,
  moved: Prisma.sql`a."split" <> b."split"`,
};

export async function withReleaseBefore(
  projectId: string,
  releaseId: string,
): Promise<{ release: Release; before: Release | null }> {
  const release = found(await db().release.findUnique({ where: { id: releaseId, projectId } }));
  const before = await db().release.findFirst({
    where: { projectId, createdAt: { lt: release.createdAt } },
    orderBy: { createdAt: "desc" },
  });
  return { release, before };
}

function itemsOf(releaseId: string | null): Prisma.Sql {
  return Prisma.sql`(
    SELECT r."pairId", r."hash", i."revisionId", i."split" FROM "ReleaseItem" i JOIN "PairRevision" r ON r."id" = i."revisionId"
    WHERE i."releaseId" = ${releaseId}::uuid)`;
}

/** A FROM with a row for each pair in either release: `a` is its item in this one, and `b` in the one before. */
export function sideBySide(release: Release, before: Release | null): Prisma.Sql {
  return Prisma.sql`FROM ${itemsOf(release.id)} a FULL JOIN ${itemsOf(before?.id ?? null)} b ON b."pairId" = a."pairId"`;
}
