import { randomUUID } from "node:crypto";
import type { Role } from "@/lib/domain/permissions";
import { simulatedModels } from "@/lib/models/simulated-model";
import { found } from "@/lib/server/errors";
import type { Endpoint } from "@/lib/server/generated/client";
import { type Db, takeTurn } from "@/lib/server/runtime";

export type Cast = { annotators: string[]; linguists: string[]; systems: Endpoint[]; judge: Endpoint };

/** They are numbered on from `after`. */
export async function insertPeople(
  tx: Db,
  projectId: string,
  role: Role,
  count: number,
  after = 0,
): Promise<string[]> {
  const people = Array.from({ length: count }, (_, index) => {
    const id = randomUUID();
    return {
      id,
      name: `Simulated ${role} ${after + index + 1}`,
      email: `${id}@simulated.invalid`,
      simulated: true,
    };
  });
  await tx.user.createMany({ data: people });
  await tx.membership.createMany({ data: people.map(({ id }) => ({ projectId, userId: id, role })) });
  return people.map(({ id }) => id);
}

/** All demo projects share these. */
async function simulatedEndpoints(tx: Db): Promise<Endpoint[]> {
  await takeTurn(tx, "simulated endpoints");
  const endpoints: Endpoint[] = [];
  for (const { name, model, kind, family } of simulatedModels) {
    const data = { model, kind, family, baseUrl: "", simulated: true };
    const existing = await tx.endpoint.findFirst({ where: { model, simulated: true } });
    const nameTaken = !existing && (await tx.endpoint.count({ where: { name } })) > 0;
    endpoints.push(
      existing
        ? await tx.endpoint.update({ where: { id: existing.id }, data })
        : await tx.endpoint.create({ data: { ...data, name: nameTaken ? `${name} (demo)` : name } }),
    );
  }
  return endpoints;
}

export async function insertCast(tx: Db, projectId: string): Promise<Cast> {
  const endpoints = await simulatedEndpoints(tx);
  return {
    annotators: await insertPeople(tx, projectId, "annotator", 4),
    linguists: await insertPeople(tx, projectId, "linguist", 2),
    systems: endpoints.filter(({ model }) => model !== "simulated-judge"),
    judge: found(endpoints.find(({ model }) => model === "simulated-judge")),
  };
}
