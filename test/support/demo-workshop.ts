import { createDemoProject } from "@/lib/features/demo/create-demo-project";
import { simulateWorkshop } from "@/lib/features/workshop/simulate-workshop";
import { db, transaction } from "@/lib/server/runtime";
import { type Lab, owner } from "./people";

export async function demoWithWorkshop(): Promise<Lab> {
  const admin = await owner();
  const { projectId } = await createDemoProject(admin, {});
  if ((await db().trial.count({ where: { projectId } })) === 0) {
    await transaction((tx) => simulateWorkshop(tx, projectId));
  }
  return { admin, projectId };
}
