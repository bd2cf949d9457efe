// A model server with a fixed latency and 64 slots, in a process of its own. It has one reply and one verdict.
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";

const latencyMs = Number(process.argv[2]);
const slots = pLimit(64);
/** @param {string} content */
const answer = (content) =>
  JSON.stringify({
    ...{ id: "x", object: "chat.completion", created: 0, model: "scripted" },
    choices: [{ index: 0, message: { role: "assistant", content }, finish_reason: "stop" }],
    usage: { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 },
  });
const [reply, verdict] = [answer("Would you mind closing it?"), answer("It is polite.\nScore: 4")];
let seen = { calls: 0, first: 0, last: 0 };

const server = createServer(async (request, response) => {
  response.setHeader("content-type", "application/json");
  if (request.method === "GET") {
    response.end(JSON.stringify(seen));
    seen = { calls: 0, first: 0, last: 0 };
    return;
  }
  const body = (await text(request)).includes("Score:") ? verdict : reply;
  if (seen.calls++ === 0) seen.first = Date.now();
  if (latencyMs > 0) await slots(() => sleep(latencyMs));
  seen.last = Date.now();
  response.end(body);
}).listen(0, "127.0.0.1", () => console.log(JSON.stringify(server.address())));
