import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { expect } from "@playwright/test";
import { freePort } from "../test/support/free-port";
import { createAccount, person } from "./support/accounts";
import { createProject } from "./support/admin-steps";
import { test } from "./support/fixtures";
import { post } from "./support/lab";
import { closeServer } from "./support/loopback";
import { openSharedDatabase } from "./support/shared-database";
import { startApp } from "./support/start-app";

/** Ends TLS, and passes on nothing about it, not even the host. */
async function httpsProxy(port: number, to: number) {
  const flags = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -".split(" ");
  const pem = execFileSync("openssl", flags, { stdio: ["ignore", "pipe", "ignore"] });
  const proxy = createServer({ key: pem, cert: pem }, (asked, answer) => {
    const { url: path, method, headers } = asked;
    const onward = request(
      { host: "127.0.0.1", port: to, path, method, headers: { ...headers, host: `127.0.0.1:${to}` } },
      (response) => response.pipe(answer.writeHead(response.statusCode ?? 502, response.headers)),
    );
    asked.pipe(onward.on("error", () => answer.destroy()));
  });
  await once(proxy.listen(port, "127.0.0.1"), "listening");
  return proxy;
}

test("behind an HTTPS proxy, cookies are Secure, links and redirects use the public address, and forged requests fail", async ({
  openBrowser,
}) => {
  const [outer, inner, database] = [await freePort(), await freePort(), await openSharedDatabase()];
  const url = `https://127.0.0.1:${outer}`;
  const app = await startApp({ IMPLICATA_PUBLIC_URL: url, DATABASE_URL: database?.url ?? "" }, inner);
  const proxy = await httpsProxy(outer, inner);
  try {
    const page = await openBrowser(app, { ignoreHTTPSErrors: true });
    const response = await page.goto("/accounts");
    await expect(page).toHaveURL(new RegExp(`^${url}/sign-in`));
    expect(response?.headers()["strict-transport-security"]).toContain("max-age");

    await createAccount(page, app.ownerLink, person("Olga"));
    const project = await createProject(page, "Proxied");
    const session = (await page.context().cookies()).find(({ name }) => name.endsWith("session-token"));
    expect(session).toMatchObject({
      name: "__Secure-next-auth.session-token",
      secure: true,
      httpOnly: true,
      sameSite: "Lax",
    });
    expect((await post(page, `${project}/invites`, { role: "annotator" })).url).toMatch(`${url}/link/`);

    // All that a page on another site can send without asking first, here with the cookie that a browser would withhold.
    for (const type of ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data"]) {
      const forged = await page.request.post("/api/v1/projects", {
        headers: { "content-type": type },
        data: '{"name":"Forged"}',
      });
      expect(forged.status(), type).toBe(400);
    }
    const asking = await page.request.fetch("/api/v1/projects", {
      method: "OPTIONS",
      headers: { origin: "https://elsewhere.example" },
    });
    expect([asking.status(), asking.headers()["access-control-allow-origin"]]).toEqual([405, undefined]);
    await page.request.post("/api/auth/signout", { form: { csrfToken: "guessed", json: "true" } });
    expect(await (await page.request.get("/api/v1/projects")).json()).toMatchObject([{ name: "Proxied" }]);

    await page.getByRole("button", { name: "Sign out" }).click();
    await expect(page).toHaveURL(new RegExp(`^${url}/sign-in`));
    await page.close();
  } finally {
    await closeServer(proxy);
    await app.stop();
    await database?.close();
  }
});
