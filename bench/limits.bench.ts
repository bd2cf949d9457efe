// `npm run bench -- limits` goes past each limit over HTTP, against an app whose heap is capped, on the server at
// TEST_DATABASE_URL. It prints each refusal, how long that took, and the process's peak memory so far.

import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { ZipFile } from "yazl";
import { textTable } from "@/lib/cli/text-table";
import { limits } from "@/lib/domain/limits";
import { render } from "@/lib/messages/render";
import { found } from "@/lib/server/errors";
import { clientOf, Refusal, send } from "./api-client";
import { peakMegabytesOf, runningApp } from "./running-app";
import { labEnv, numberedPairs, onScratchDatabase, scratchLab } from "./scratch-lab";
import { cookieOf } from "./simulated-crowd";

const heapMegabytes = 256;

function* repeated(piece: string, bytes: number): Generator<Buffer> {
  const block = Buffer.from(piece.repeat(Math.ceil(65_536 / piece.length)));
  for (let sent = 0; sent <= bytes; sent += block.length) yield block;
}

/** A workbook of a few hundred kilobytes, whose strings unzip to more than may be held. */
function swollenWorkbook(): Promise<Buffer> {
  const zip = new ZipFile();
  const rels =
    '<Relationships><Relationship Id="a" Type="x/worksheet" Target="worksheets/sheet1.xml"/><Relationship Id="b" Type="x/sharedStrings" Target="sharedStrings.xml"/></Relationships>';
  zip.addBuffer(
    Buffer.from('<workbook xmlns:r="r"><sheets><sheet name="A" r:id="a"/></sheets></workbook>'),
    "xl/workbook.xml",
  );
  zip.addBuffer(
    Buffer.from(
      '<Relationships><Relationship Type="x/officeDocument" Target="xl/workbook.xml"/></Relationships>',
    ),
    "_rels/.rels",
  );
  zip.addBuffer(Buffer.from(rels), "xl/_rels/workbook.xml.rels");
  zip.addBuffer(Buffer.from("<worksheet><sheetData/></worksheet>"), "xl/worksheets/sheet1.xml");
  zip.addReadStream(
    Readable.from([Buffer.from("<sst>"), ...repeated("<si><t>a</t></si>", 2 * limits.fileBytes)]),
    "xl/sharedStrings.xml",
  );
  zip.end();
  return buffer(zip.outputStream as Readable);
}

await onScratchDatabase(async () => {
  const { actor, projectId } = await scratchLab();
  const cookie = await cookieOf(actor);
  const app = await runningApp({ ...labEnv(), NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}` });
  const [call, base] = [clientOf(app.url, cookie), `${app.url}/api/v1/projects/${projectId}`];
  const ofFile = { cookie, "content-type": "application/octet-stream" };

  const json = (body: string): Promise<unknown> =>
    send(`${base}/pairs`, { method: "POST", headers: { cookie, "content-type": "application/json" }, body });
  const pairWith = (changes: object): Promise<unknown> =>
    json(JSON.stringify({ pair: { ...numberedPairs(1)[0], ...changes } }));
  const numbered = (count: number): string[] => Array.from({ length: count }, (_, n) => `Number ${n}`);
  const file = (name: string, body: string | Buffer): Promise<unknown> =>
    send(`${base}/pair-imports?fileName=${name}`, { method: "POST", headers: ofFile, body });

  async function stream(path: string, bytes: number, declared: boolean): Promise<never> {
    const sending = request(base + path, {
      method: "POST",
      headers: { ...ofFile, ...(declared && { "content-length": bytes + 1 }) },
    });
    Readable.from(repeated("a,b\n", bytes + 1e7)).pipe(sending);
    const [response]: IncomingMessage[] = await once(sending, "response");
    const refusal = new Refusal(response?.statusCode ?? 0, await text(found(response)));
    sending.destroy();
    throw refusal;
  }

  async function importedByWorker(body: string): Promise<never> {
    const { uploadId } = JSON.parse(
      String(await send(`${base}/uploads?fileName=long.csv`, { method: "POST", headers: ofFile, body })),
    );
    const { importId } = await call("POST /projects/{projectId}/uploads/{uploadId}/imports", {
      projectId,
      uploadId,
      kind: "pairs",
    });
    for (; ; await sleep(200)) {
      const { status, report } = await call("GET /projects/{projectId}/imports/{importId}", {
        projectId,
        importId,
      });
      if (status !== "running")
        throw new Refusal(400, report?.problems.map(({ message }) => render(message)).join(" ") ?? status);
    }
  }

  const workbook = await swollenWorkbook();
  const cases: [string, RegExp, () => Promise<unknown>][] = [
    ["a JSON request", /1 MB/, () => json(`"${"a".repeat(limits.jsonRequestBytes)}"`)],
    ["JSON depth, in a request", /32/, () => json(`{"pair":${"[".repeat(400_000)}${"]".repeat(400_000)}}`)],
    [
      "JSON depth, in a file",
      /32/,
      () => file("deep.jsonl", `{"context":${"[".repeat(400_000)}${"]".repeat(400_000)}}`),
    ],
    ["a text field", /20,000/, () => pairWith({ context: "a".repeat(limits.textCharacters + 1) })],
    ["options", /26/, () => pairWith({ options: numbered(limits.options + 1) })],
    ["references", /50/, () => pairWith({ reference: numbered(limits.references + 1) })],
    [
      "a file held whole, of a declared size",
      /100 MB/,
      () => stream("/pair-imports?fileName=a.csv", limits.fileBytes, true),
    ],
    [
      "a file held whole, of no declared size",
      /100 MB/,
      () => stream("/pair-imports?fileName=a.csv", limits.fileBytes, false),
    ],
    ["a file held whole, once unzipped", /100 MB/, () => file("swollen.xlsx", workbook)],
    [
      "a streamed file, of a declared size",
      /1,?000 MB|1 GB/,
      () => stream("/uploads?fileName=a.csv", limits.streamedBytes, true),
    ],
    [
      "a streamed file, of no declared size",
      /1,?000 MB|1 GB/,
      () => stream("/uploads?fileName=a.csv", limits.streamedBytes, false),
    ],
    [
      "rows",
      /2,000,000/,
      () =>
        importedByWorker(
          `prompt_for_generation,reference,phenomenon\n${"Greet her.,Hello.,politeness\n".repeat(limits.fileRows + 1)}`,
        ),
    ],
  ];

  const rows = [["past the limit on", "seconds", "peak MB", "refusal"]];
  try {
    for (const [name, named, attempt] of cases) {
      const began = performance.now();
      const { status, message } = await attempt().then(
        () => new Refusal(200, "It was not refused."),
        (error: Refusal) => error,
      );
      const said = [...message.matchAll(/"message":"([^"]*)"/g)].at(-1)?.[1] ?? message;
      if (![400, 413].includes(status) || !named.test(said)) process.exitCode = 1;
      rows.push([
        name,
        ((performance.now() - began) / 1000).toFixed(2),
        peakMegabytesOf(app.pid).toFixed(0),
        said.slice(0, 110),
      ]);
    }
  } finally {
    await app.stop();
    console.log(textTable(rows));
  }
});
