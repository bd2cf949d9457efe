import { expect } from "@playwright/test";
import { test } from "./support/fixtures";

test("health and the OpenAPI document need no sign-in, and the rest does", async ({ sharedApp, request }) => {
  const health = await request.get(`${sharedApp.url}/api/health`);
  await expect(health).toBeOK();
  expect(await health.json()).toEqual({ status: "ok" });

  const document = await (await request.get(`${sharedApp.url}/api/v1/openapi.json`)).json();
  expect(document.openapi).toBe("3.1.0");
  const { requestBody } = document.paths["/projects/{projectId}/runs"].post;
  expect(requestBody.content["application/json"].schema.required).toEqual(["releaseId"]);

  expect((await request.get(`${sharedApp.url}/api/v1/projects`)).status()).toBe(401);
});
