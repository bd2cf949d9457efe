import { expect, type Page } from "@playwright/test";
import { expectRefused } from "./screen";

export type Results = { runIds: string[]; outputIds: string[]; pages: string[]; routes: string[] };

/** Where an admin reads a project's results, and the ids that would tie a reply to its system. */
export async function findResults(admin: Page, project: string): Promise<Results> {
  const get = (path: string) => admin.request.get(`/api/v1${project}${path}`);
  const ids = async (path: string): Promise<string[]> =>
    (await (await get(path)).json()).map(({ id }: { id: string }) => id);
  const [runIds, [sourceId], [roundId]] = await Promise.all(["/runs", "/rating-sources", "/rounds"].map(ids));
  const pairId = (await (await get("/pairs")).json()).rows[0].id;
  const ratings = await (await get(`/rating-sources/${sourceId}/export`)).text();
  const outputIds = new Set(ratings.match(/^[0-9a-f-]{36}(?=,)/gm));

  const both = [
    "/pairs",
    `/pairs/${pairId}`,
    "/rounds",
    `/rounds/${roundId}`,
    "/releases",
    "/runs",
    "/members",
  ];
  const run = `/runs/${runIds[0]}`;
  const pages = [
    ...both,
    run,
    "/anchors",
    "/calibration",
    "/import?kind=ratings",
    "/gap",
    "/workshop",
    "/report",
    "/settings",
    "/quality",
    "/campaigns",
    "/reported",
  ];
  const routes = [
    ...both,
    ...["", "/outputs", "/gap", "/comparison", "/overlap"].map((part) => `${run}${part}`),
    ...["", `/${sourceId}/calibration`, `/${sourceId}/disagreements`, `/${sourceId}/export`].map(
      (part) => `/rating-sources${part}`,
    ),
    "/anchor-samples",
    "/models",
  ];
  const everywhere = (paths: string[]): string[] => [
    ...paths.map((path) => `${project}${path}`),
    "/endpoints",
    "/accounts",
  ];
  return {
    runIds,
    outputIds: [...outputIds],
    pages: everywhere(pages),
    routes: everywhere(routes).map((path) => `/api/v1${path}`),
  };
}

export async function expectAllRefused(page: Page, { pages, routes }: Pick<Results, "pages" | "routes">) {
  for (const path of pages) {
    await page.goto(path);
    await expectRefused(page);
  }
  for (const path of routes) {
    // From inside the page, so that the answer is recorded with the rest.
    expect(await page.evaluate(async (url) => (await fetch(url)).status, path), path).toBe(403);
  }
}
