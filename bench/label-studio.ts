// Label Studio as it is deployed: on Postgres, behind several server processes. It is installed outside the repository.

import { execFileSync, spawn } from "node:child_process";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "@/test/support/free-port";
import { queryAt, scratchDatabase } from "@/test/support/scratch-database";
import { send } from "./api-client";
import type { Contender } from "./peer.bench";
import { ended } from "./scratch-lab";

const form = `<View><Text name="context" value="$context"/><Text name="question" value="$prompt_for_understanding"/>
  <Choices name="answer" toName="question"><Choice value="A"/><Choice value="B"/><Choice value="C"/><Choice value="D"/></Choices>
  <Choices name="natural" toName="context"><Choice value="yes"/><Choice value="no"/></Choices>
  <Choices name="halvesMatch" toName="context"><Choice value="yes"/><Choice value="no"/></Choices></View>`;

const result = [
  ["answer", "question", "B"],
  ["natural", "context", "yes"],
  ["halvesMatch", "context", "yes"],
].map(([from_name, to_name, choice]) => ({
  from_name,
  to_name,
  type: "choices",
  value: { choices: [choice] },
}));

function environmentFor(python: string, databaseUrl: string, folder: string): NodeJS.ProcessEnv {
  const { username, password, hostname, port, pathname } = new URL(databaseUrl);
  const home = execFileSync(python, [
    "-c",
    "import importlib.util as u; print(u.find_spec('label_studio').submodule_search_locations[0])",
  ]);
  return {
    ...process.env,
    PYTHONPATH: home.toString().trim(),
    DJANGO_SETTINGS_MODULE: "core.settings.label_studio",
    DJANGO_DB: "default",
    ...{
      POSTGRE_USER: username,
      POSTGRE_PASSWORD: password,
      POSTGRE_HOST: hostname,
      POSTGRE_PORT: port || "5432",
      POSTGRE_NAME: pathname.slice(1),
    },
    LABEL_STUDIO_BASE_DATA_DIR: folder,
    LABEL_STUDIO_ENABLE_LEGACY_API_TOKEN: "true",
    LOG_LEVEL: "CRITICAL",
    // It reports to its makers unless told not to.
    ...{ COLLECT_ANALYTICS: "false", LATEST_VERSION_CHECK: "false", SENTRY_DSN: "", FRONTEND_SENTRY_DSN: "" },
  };
}

export async function labelStudio(
  python: string,
  serverUrl: string,
  folder: string,
  people: number,
): Promise<Contender> {
  const database = await scratchDatabase(serverUrl);
  const env = environmentFor(python, database.url, folder);
  const printed = execFileSync(python, [join("bench", "label-studio-set-up.py"), String(people + 1)], {
    env,
  });
  const [admin = "", ...tokens]: string[] = JSON.parse(printed.toString().trim().split("\n").at(-1) ?? "");
  const address = `127.0.0.1:${await freePort()}`;
  const flags = [
    "--bind",
    address,
    "--workers",
    "4",
    "--preload",
    "--timeout",
    "3600",
    "--log-level",
    "error",
  ];
  const server = spawn(python, ["-m", "gunicorn", ...flags, "core.wsgi:application"], {
    env,
    stdio: ["ignore", "ignore", "inherit"],
  });

  const ask = (
    token: string,
    path: string,
    body?: string | Buffer,
    type = "application/json",
  ): Promise<Buffer> =>
    send(`http://${address}${path}`, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Token ${token}`, "content-type": type },
      body,
    });
  const json = async (
    token: string,
    path: string,
    body?: object,
  ): Promise<{ id: number; task_count?: number }> =>
    JSON.parse((await ask(token, path, body && JSON.stringify(body))).toString());
  while (server.exitCode === null && !(await ask(admin, "/health/").catch(() => null))) await sleep(200);

  let project = "";
  return {
    async newProject() {
      project = `/api/projects/${(await json(admin, "/api/projects/", { title: "Benchmark", label_config: form, maximum_annotations: 2 })).id}`;
    },
    async importCsv(csv) {
      const head = '--part\r\nContent-Disposition: form-data; name="file"; filename="pairs.csv"\r\n\r\n';
      const body = Buffer.concat([Buffer.from(head), csv, Buffer.from("\r\n--part--\r\n")]);
      return JSON.parse(
        (await ask(admin, `${project}/import`, body, "multipart/form-data; boundary=part")).toString(),
      ).task_count;
    },
    exportAs: (format) =>
      ask(admin, `${project}/export?exportType=${format === "csv" ? "CSV" : "JSON"}&download_all_tasks=true`),
    annotators: async () =>
      tokens.map((token) => async () => {
        const { id } = await json(token, `${project}/next/`);
        await json(token, `/api/tasks/${id}/annotations/`, { result, lead_time: 10 });
      }),
    storedAnswers: async () =>
      Number((await queryAt(database.url, "SELECT count(*) FROM task_completion"))[0]?.count),
    async stop() {
      await ended(server);
      await database.drop();
    },
  };
}
