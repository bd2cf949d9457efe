import { readFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readDialogue } from "./read-dialogue";

/** The samples are model-written. */
const sample = (name: string): string => readFileSync(join(import.meta.dirname, "samples", name), "utf8");

async function read(text: string | Buffer, name: string) {
  const { turns, problems } = await readDialogue(Buffer.from(text), name);
  expect(problems).toEqual([]);
  return turns.map(({ scene, speaker, text }) => [scene, speaker, text]);
}

const samples = {
  "cafe.srt": [
    [0, null, "Are you coming tonight?"],
    [0, null, "I have an exam tomorrow."],
    [0, "WAITER", "The café closes at ten, so you had better hurry."],
    [0, null, "42"],
    [1, null, "Listen: call [phone]."],
  ],
  "cafe.vtt": [
    [0, "Ann", "Fish & chips?"],
    [0, "Ben", "I've just eaten."],
    [0, "Ann", "Write to <[email]> if 2 < 3"],
  ],
  "tea.ass": [
    [0, "老王", "再喝一杯,好吗？"],
    [0, "小李", "我明天还要早起。"],
  ],
  "visit.txt": [
    [0, "Mrs. Hale", "My dear, will you come to the station with me to-morrow, when the boys’ train is due?"],
    [
      0,
      null,
      "It is a very long way to the station, and the road has not been mended since the flood. Besides, the horse is lame.",
    ],
    [0, "Mrs. Hale", "You said ‘gladly’ on Monday."],
  ],
  "tea.txt": [
    [0, "老王", "你今晚来吗？"],
    [0, "小李", "我明天还要早起。"],
    [0, "老王", "这就是你说的『一定』？上回也是这样。"],
    [0, "小李", "改天吧。"],
  ],
  "chats.csv": [
    [0, "customer", "Hello, is the café open on Sunday?"],
    [0, "agent", 'Our baker needs his "day off" too.'],
    [1, "customer", "My card is [card]"],
    [1, "agent", "That is $12.50 back by 2024-03-20."],
  ],
  "chats.jsonl": [
    [0, "user", "明天能到吗？"],
    [0, "assistant", "仓库那边正下大雪。"],
    [1, "user", "我的手机是[phone]"],
    [1, "assistant", "收到。"],
  ],
};

describe.for(Object.entries(samples))("%s", ([name, turns]) => {
  const text = sample(name);
  test("is split into masked turns", async () => expect(await read(text, name)).toEqual(turns));
  test("reads the same as Notepad's UTF-16, under any name", async () => {
    expect(await read(Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"), "saved.txt")).toEqual(
      turns,
    );
  });
  test("reads the same with a blank line after every line", async () => {
    expect(await read(text.replaceAll("\n", "\n\n"), name)).toEqual(turns);
  });
});

test.for([
  [
    "a.txt",
    '"Fine," said Tom, and Ann added, "Sure."',
    [
      [0, "Tom", "Fine,"],
      [0, "Ann", "Sure."],
    ],
  ],
  ["a.csv", "from,body\nA,<p>Ring <b>202</b>&nbsp;555&nbsp;0143</p>", [[0, "A", "Ring [phone]"]]],
  [
    "a.txt",
    "‘I don’t know the boys’ names,’ said Ann. ‘Do you?’\n\n‘’Tis a “secret”.’",
    [
      [0, "Ann", "I don’t know the boys’ names, Do you?"],
      [0, null, "’Tis a “secret”."],
    ],
  ],
  [
    "a.txt",
    '"Tea?" asked Ann. "Never," said Ben.',
    [
      [0, "Ann", "Tea?"],
      [0, "Ben", "Never,"],
    ],
  ],
  [
    "a.txt",
    "[10:02] 客服：您好\n[10:03] 顾客：在吗",
    [
      [0, "客服", "您好"],
      [0, "顾客", "在吗"],
    ],
  ],
  [
    "a.csv",
    "Customer,Agent\nHi,Hello\nBye,",
    [
      [0, "customer", "Hi"],
      [0, "agent", "Hello"],
      [1, "customer", "Bye"],
    ],
  ],
  [
    "a.csv",
    "会话ID,角色,内容\n1,顾客,在吗\n,客服,在\n2,顾客,好",
    [
      [0, "顾客", "在吗"],
      [0, "客服", "在"],
      [1, "顾客", "好"],
    ],
  ],
  [
    "a.csv",
    'id,transcript\n1,"Agent: Hi\nCustomer: Hello"',
    [
      [0, "Agent", "Hi"],
      [0, "Customer", "Hello"],
    ],
  ],
  [
    "a.jsonl",
    '[["a","Hi"],["b","Yo"]]\n[{"from":"a","value":"Bye"}]',
    [
      [0, "a", "Hi"],
      [0, "b", "Yo"],
      [1, "a", "Bye"],
    ],
  ],
  [
    "a.json",
    '{"conversations":[{"turns":["A: Hi"]},{"turns":[{"author":{"name":"B"},"body":"Yo"}]}]}',
    [
      [0, "A", "Hi"],
      [1, "B", "Yo"],
    ],
  ],
])("reads %s holding %s", async ([name, text, turns]) => {
  expect(await read(text, name)).toEqual(turns);
});

test.for([
  ["a.srt", "1\n00:00:01,000 --> 00:00:02,000\nHi.\n\n2\n00:00:0x,000 --> later\nBye.", 6, "badTiming"],
  ["a.ass", "[Events]\nFormat: Start, End, Txet", 2, "badFormat"],
  ["a.ass", "[Events]\nDialogue: 0,soon", 2, "badEvent"],
  ["a.csv", "role,sentiment\nagent,glad", null, "logColumns"],
  ["a.jsonl", '{"text":"Hi"}\n{"messages":[{"role":"user","words":"Hi"}]}', 2, "noMessage"],
  ["a.txt", "Nobody speaks here.", null, "noTurns"],
  ["a.txt", " \n", null, "empty"],
])("says what is wrong with %s holding %s", async ([name, text, row, key]) => {
  const { problems } = await readDialogue(Buffer.from(text), name);
  expect(problems).toMatchObject([{ row, message: { key: `mining.files.${key}` } }]);
});

describe("any dialogue that is written out is read back", () => {
  const sentence = (words: string[], gap: string, stops: string[]) =>
    fc
      .tuple(fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 30 }), fc.constantFrom(...stops))
      .map(([chosen, stop]) => chosen.join(gap).replace(/^./, (first) => first.toUpperCase()) + stop);
  const dialogueOf = (names: string[], text: fc.Arbitrary<string>) =>
    fc.array(fc.record({ speaker: fc.constantFrom(...names), text }), { minLength: 2, maxLength: 12 });
  const english = dialogueOf(
    ["Ann", "Mr. Hale"],
    sentence(["tea", "isn't", "café", "well, then", "note", "R&D", "to-day"], " ", [".", "?", "!"]),
  );
  const chinese = dialogueOf(
    ["老王", "林小雨"],
    sentence(["明天", "下雨", "好，那么", "茶"], "", ["。", "？", "！"]),
  );
  // Within one paragraph, a speaker who goes on is still in the same turn.
  const alternating = chinese.map((turns) =>
    turns.filter(({ speaker }, n) => speaker !== turns[n - 1]?.speaker),
  );
  const wrap = (text: string, width: number) =>
    text.replace(new RegExp(`(.{1,${width}})(?: |$)`, "g"), "$1\n").trimEnd();
  const clock = (second: number) => `00:00:${String(second).padStart(2, "0")}`;

  function holds<Style>(
    dialogue,
    style: fc.Arbitrary<Style>,
    name: string,
    write: (turns, style: Style) => string,
    named = true,
  ) {
    return fc.assert(
      fc.asyncProperty(
        dialogue,
        style,
        fc.constantFrom("\n", "\r\n", "\r"),
        async (turns, chosen, newline) => {
          const expected = turns.map(({ speaker, text }) => [0, named ? speaker : null, text]);
          expect(await read(write(turns, chosen).replaceAll("\n", newline), name)).toEqual(expected);
        },
      ),
      { seed: 1, numRuns: 200 },
    );
  }

  test("from SRT, however its cues are parted", () =>
    holds(
      english,
      fc.constantFrom("\n", "\n\n", "\n \n\n"),
      "a.srt",
      (turns, gap) =>
        turns
          .map(({ text }, n) => `${n + 1}\n${clock(n)},000 --> ${clock(n)},900\n<i>${wrap(text, 30)}</i>`)
          .join(gap),
      false,
    ));

  test("from WebVTT, with notes and cue names", () =>
    holds(
      fc.oneof(english, chinese),
      fc.constantFrom("", "NOTE a\nb\n\n", "name\n"),
      "a.vtt",
      (turns, lead) =>
        `WEBVTT\n\n${turns.map(({ speaker, text }, n) => `${lead}${clock(n)}.000 --> ${clock(n)}.900\n<v ${speaker}>${wrap(text.replaceAll("&", "&amp;"), 200)}`).join("\n\n")}`,
    ));

  test("from ASS, with its fields in any order", () =>
    holds(
      fc.oneof(english, chinese),
      fc.shuffledSubarray(["Start", "End", "Name", "Text", "Layer"], { minLength: 5 }),
      "a.ass",
      (turns, format) => {
        const events = turns.map(({ speaker, text }, n) => {
          const fields = {
            Start: `${clock(n)}.00`,
            End: `${clock(n)}.90`,
            Name: speaker,
            Text: `{\\pos(1,2)}${text.replace(" ", "\\N")}`,
            Layer: 0,
          };
          return `Dialogue: ${format.map((name) => fields[name])}`;
        });
        return ["[Events]", `Format: ${format.join(", ")}`, ...events.reverse()].join("\n");
      },
    ));

  test("from an English novel, in any marks and at any width", () =>
    holds(
      english,
      fc.tuple(fc.constantFrom("“”", '""', "‘’", "''"), fc.constantFrom(50, 72, 9999)),
      "a.txt",
      (turns, [[open, close], width]) =>
        turns.map(({ speaker, text }) => wrap(`${open}${text}${close} said ${speaker}.`, width)).join("\n\n"),
    ));

  test("from a Chinese novel, in any marks and with any paragraphs", () =>
    holds(
      alternating,
      fc.tuple(fc.constantFrom("“”", '""', "「」", "『』"), fc.constantFrom("", "\n", "\n　　", "\n\n")),
      "a.txt",
      (turns, [[open, close], gap]) =>
        turns.map(({ speaker, text }) => `${speaker}笑道：${open}${text}${close}`).join(gap),
    ));

  test("from a transcript", () =>
    holds(fc.oneof(english, chinese), fc.constantFrom(": ", "："), "a.txt", (turns, colon) =>
      turns.map(({ speaker, text }) => speaker + colon + text).join("\n"),
    ));

  const columns = fc.tuple(
    fc.constantFrom("Speaker", "sender_name", "角色", "user"),
    fc.constantFrom("text", "Message Body", "内容"),
  );
  const rows = (turns, [who, what]) => turns.map(({ speaker, text }) => ({ [what]: text, [who]: speaker }));

  test("from a table, under any usual names", () =>
    holds(
      fc.oneof(english, chinese),
      fc.tuple(columns, fc.constantFrom(",", ";", "\t")),
      "a.csv",
      (turns, [names, delimiter]) => stringify(rows(turns, names), { header: true, delimiter }),
    ));

  test("from JSON Lines, a turn or a conversation a line", () =>
    holds(fc.oneof(english, chinese), fc.tuple(columns, fc.boolean()), "a.jsonl", (turns, [names, whole]) =>
      (whole ? [{ turns: rows(turns, names) }] : rows(turns, names))
        .map((line) => JSON.stringify(line))
        .join("\n"),
    ));
});

test("a damaged file gives turns or a problem, and never a crash or text that cannot be stored", () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...Object.keys(samples)),
      fc.nat(600),
      fc.nat(40),
      fc.uint8Array({ maxLength: 6 }),
      async (name, at, cut, noise) => {
        const bytes = Buffer.from(sample(name));
        const { turns, problems } = await readDialogue(
          Buffer.concat([bytes.subarray(0, at), noise, bytes.subarray(at + cut)]),
          name,
        );
        expect(turns.length + problems.length).toBeGreaterThan(0);
        expect(JSON.stringify(turns)).not.toMatch(/\\u(0000|d[89a-f])/);
      },
    ),
    { seed: 1, numRuns: 1000 },
  ));
