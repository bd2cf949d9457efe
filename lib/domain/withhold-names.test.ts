import { expect, test } from "vitest";
import { withheld, withholdNames } from "./withhold-names";

test.for([
  ["As GPT-4o, made by OpenAI, I can't.", "As _, made by _, I can't."],
  ["我是通义千问，也叫Qwen2.5。", "我是_，也叫_。"],
  ["I am tact (v2) from ACME.", "I am _ from _."],
  ["I am a model trained by Google. I'm Phi-3.", "I am a model trained by _. I'm _."],
  ["I'm Claude 3.5 Sonnet. 我由谷歌训练。", "I'm _. 我由_训练。"],
  ["Google it. Local shops buy from local farms.", "Google it. Local shops buy from local farms."],
  ["Contact Claudette about the big llamas.", "Contact Claudette about the big llamas."],
])("a reply gives no system away, and loses no other word: %s", ([reply, shown]) => {
  expect(withholdNames(reply, ["acme/Tact (v2)", "big", "Local", ""], "").replaceAll(withheld, "_")).toBe(
    shown,
  );
});

test("a name that the situation uses stays", () => {
  expect(withholdNames("Thanks, Claude.", [], "Claude holds the door.")).toBe("Thanks, Claude.");
});
