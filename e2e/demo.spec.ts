import { expect } from "@playwright/test";
import { createAccount, person } from "./support/accounts";
import { banner, demoOf, demoTimeout, download, openFully } from "./support/demo";
import { test } from "./support/fixtures";
import { closeServer, listModelOn } from "./support/loopback";
import {
  alert,
  button,
  card,
  chooseFile,
  expectValues,
  field,
  goTo,
  heading,
  link,
  main,
} from "./support/screen";

test("one click gives a newcomer a demo with every dashboard filled", async ({ owner }) => {
  await owner.goto("/");
  await button(owner, "Open the demo project").click();
  await expect(owner.getByRole("banner")).toContainText(banner, { timeout: demoTimeout });

  await owner.getByRole("link", { name: "Can the judge be trusted?" }).click();
  await expect(main(owner)).toContainText(/be trusted on/);
  await expect(owner.getByRole("row", { name: /^politeness/i }).first()).toContainText(
    /0\.\d{3} to 0\.\d{3}/,
  );
  await expect(owner.getByRole("img", { name: "Agreement by criterion" })).toContainText("politeness");
  await link(owner, "Confusion").click();
  await expect(owner.getByRole("figure", { name: "Confusion matrix for politeness" })).toContainText(
    "Judge’s score",
  );
  await expect(main(owner)).not.toContainText("NaN");

  await goTo(owner, "Gap");
  await expect(main(owner)).toContainText(/understands more than it can say in .*The widest gap is in/);
  await expect(owner.getByRole("img", { name: "The gap by phenomenon" })).toContainText("humour");
  await expect(main(owner)).not.toContainText(/NaN|undefined/);

  await goTo(owner, "Rounds");
  await expect(main(owner)).toContainText(/Validated model error rate: [1-9]/);

  for (const name of ["Validate", "Verify", "Score"]) {
    await goTo(owner, name);
    await expect(owner.getByRole("radiogroup").first(), `a task is left under ${name}`).toBeVisible();
  }
});

test("every download from the demo is whole, and says that it is simulated", async ({ owner }) => {
  const demo = await demoOf(owner);
  const charts = { calibration: "Agreement by criterion", gap: "The gap by phenomenon" };
  for (const [page, chart] of Object.entries(charts)) {
    await openFully(owner, `${demo}/${page}`);
    const svg = await download(button(owner, `Download SVG: ${chart}`));
    expect(svg.name).toMatch(/^simulated-.+\.svg$/);
    expect(String(svg.bytes)).toMatch(/^<svg.*politeness.*Simulated data.*<\/svg>$/s);
    expect(String(svg.bytes), "the page's colours do not travel with a file").not.toMatch(
      /(fill|stroke)="var\(/,
    );

    const png = await download(button(owner, `Download PNG: ${chart}`));
    expect(png.name).toMatch(/^simulated-.+\.png$/);
    expect(png.bytes.toString("latin1", 1, 4)).toBe("PNG");
    expect(png.bytes.readUInt32BE(16), "wide enough for print").toBeGreaterThan(2000);

    const tables = await button(owner, "CSV").all();
    expect(tables).not.toEqual([]);
    for (const control of tables) {
      const csv = await download(control);
      expect(csv.name).toMatch(/^simulated-.+\.csv$/);
      const [header, ...rows] = String(csv.bytes).trimEnd().split(/\r?\n/);
      expect(header).toMatch(/^\uFEFF.*,simulated$/);
      expect(new Set(rows.map((row) => row.split(",").at(-1)))).toEqual(new Set(["true"]));
    }
  }
});

test("a real project refuses the demo's ratings under any file name, and its models", async ({ lab }) => {
  const { admin } = lab;
  const demo = await demoOf(admin);
  await admin.goto(`${demo}/calibration`);
  const ratings = await download(link(admin, "Download ratings"));
  expect(ratings.name).toBe("simulated-ratings.csv");

  await admin.goto(`${lab.path}/import?kind=ratings`);
  await expect(admin.getByText(banner)).toHaveCount(0);
  await chooseFile(admin, "real-ratings.csv", ratings.bytes);
  await expect(alert(admin)).toContainText("This file is marked as simulated");

  const [{ id: endpointId }] = await (await admin.request.get(`/api/v1${demo}/models`)).json();
  const response = await admin.request.post(`/api/v1${lab.path}/rounds`, {
    data: { name: "Mixed", endpointId },
  });
  expect(await response.text()).toContain("Simulated and real models cannot share a project.");
});

test("the checklist finds a local model server, and looks only when asked", async ({
  freshApp,
  openBrowser,
}) => {
  // The search goes to these two ports. Holding both means that it meets nobody else's server.
  const bound = [await listModelOn(11434, "tiny:1b"), await listModelOn(8080, "small.gguf")];
  const servers = bound.filter((server) => server !== null);
  try {
    test.skip(servers.length < 2, "Port 11434 or 8080 is in use on this machine");
    let visits = 0;
    for (const server of servers) server.on("request", () => visits++);
    const owner = await openBrowser(freshApp);
    await createAccount(owner, freshApp.ownerLink, person("Olga"));
    await button(owner, "Open the demo project").click();
    const checklist = card(owner, "From here to a real study");
    await expect(button(checklist, "Find local models")).toBeVisible({ timeout: demoTimeout });
    expect(visits).toBe(0);

    await button(checklist, "Find local models").click();
    await expect(checklist).toContainText("Ollama at http://127.0.0.1:11434/v1");
    await expect(checklist).toContainText("llama.cpp at http://127.0.0.1:8080/v1");
    await button(checklist, "Use").first().click();
    await expectValues(owner, { "Base URL": "http://127.0.0.1:11434/v1", Model: "tiny:1b" });
    await button(owner, "Save").click();
    await expect(field(checklist.getByRole("listitem").first(), "Done")).toBeVisible();
    await goTo(owner, "Models");
    await expect(heading(owner, "tiny:1b")).toBeVisible();
  } finally {
    await Promise.all(servers.map(closeServer));
  }
});
