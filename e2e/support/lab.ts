import { expect, type Page } from "@playwright/test";
import { type Person, person } from "./accounts";
import { jsonLines, type Pair } from "./pairs";

export type Member = { page: Page; person: Person };

/** Sets a test's scene through the API, so that the test can spend its clicks on what it is about. */
export class Lab {
  private constructor(
    readonly admin: Page,
    readonly name: string,
    readonly path: string,
    readonly newBrowser: () => Promise<Page>,
  ) {}

  static async create(admin: Page, name: string, newBrowser: () => Promise<Page>): Promise<Lab> {
    const { projectId } = await post(admin, "/projects", { name });
    return new Lab(admin, name, `/projects/${projectId}`, newBrowser);
  }

  async addPairs(pairs: Pair[], { accept }: { accept: boolean }): Promise<void> {
    const query = new URLSearchParams({ fileName: "pairs.jsonl", accept: String(accept) });
    await post(this.admin, `${this.path}/pair-imports?${query}`, Buffer.from(jsonLines(pairs)));
  }

  /** Endpoints belong to the installation, so this one takes the project's name. */
  async addEndpoint(settings: {
    name?: string;
    baseUrl: string;
    apiKey?: string;
    concurrency?: number;
  }): Promise<string> {
    const { endpointId } = await post(this.admin, "/endpoints", {
      name: this.name,
      model: "scripted",
      ...settings,
    });
    return endpointId;
  }

  async openRound(endpointId: string): Promise<void> {
    await post(this.admin, `${this.path}/rounds`, { name: "Round 1", endpointId });
  }

  async startRun(endpointId: string): Promise<void> {
    const { releaseId } = await post(this.admin, `${this.path}/releases`, { name: "Release 1" });
    // Without the cache, a call that is made twice reaches the model server twice.
    const run = { releaseId, endpointIds: [endpointId], judgeId: endpointId, useCache: false };
    await post(this.admin, `${this.path}/runs`, run);
  }

  /** Signed in, on the project's `page`. */
  async addMember(name: string, role: "annotator" | "linguist", page = ""): Promise<Member> {
    const { url } = await post(this.admin, `${this.path}/invites`, { role });
    const member = { page: await this.newBrowser(), person: person(name) };
    await post(member.page, "/accounts", { ...member.person, token: url.split("/").at(-1) });
    const { request } = member.page;
    const { csrfToken } = await (await request.get("/api/auth/csrf")).json();
    const form = { ...member.person, csrfToken, json: "true" };
    await expect(await request.post("/api/auth/callback/credentials", { form })).toBeOK();
    await member.page.goto(`${this.path}${page}`);
    return member;
  }
}

export async function post(page: Page, path: string, data: object, timeout?: number) {
  const headers = { "content-type": `application/${Buffer.isBuffer(data) ? "octet-stream" : "json"}` };
  const response = await page.request.post(`/api/v1${path}`, { data, headers, timeout });
  await expect(response).toBeOK();
  return response.json();
}
