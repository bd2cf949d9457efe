import { expect } from "@playwright/test";
import { test } from "./support/fixtures";
import { alert, button, field, fill, heading } from "./support/screen";

test("a Chinese browser is answered in Chinese, until its reader chooses English", async ({
  sharedApp,
  openBrowser,
}) => {
  const page = await openBrowser(sharedApp, { locale: "zh-TW" });
  const scripts: Promise<string>[] = [];
  page.on("response", (response) => {
    if (response.url().endsWith(".js")) scripts.push(response.text());
  });
  await page.goto("/sign-in");
  await expect(page).toHaveTitle("登录 · Implicata");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
  await fill(page, { 邮箱: "nobody@example.org", 密码: "not the password" });
  await button(page, "登录").click();
  await expect(alert(page)).toHaveText("邮箱或密码不正确。");
  const refusal = async (): Promise<string> =>
    (await (await page.request.get("/api/v1/nothing", { headers: { "accept-language": "zh" } })).json()).error
      .message;
  expect(await refusal()).toContain("内容不存在");
  // A script that is still coming when the test ends could not be read.
  page.removeAllListeners("response");
  const downloaded = (await Promise.all(scripts)).join("");
  expect([downloaded.includes("退出登录"), downloaded.includes("Skip to the content")]).toEqual([
    true,
    false,
  ]);

  await button(page, "English").click();
  await expect(field(page, "E-mail address")).toHaveValue("nobody@example.org");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(await refusal()).toContain("There is nothing here");
  await page.reload();
  await expect(heading(page, "Sign in")).toBeVisible();
});
