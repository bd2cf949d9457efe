import { starterRules } from "@/lib/domain/mining/starter-rules";
import type { Db } from "@/lib/server/runtime";
import { sha256 } from "@/lib/server/sha256";
import { scan } from "../mining/scan";
import { storeScan } from "../mining/store-scan";

/** Model-written. Each is a conversation between its first two entries, who take turns. */
const conversations = [
  [
    "Customer",
    "Agent",
    "Will the sofa be here by Friday?",
    "Our driver has been off sick all week.",
    "Oh, wonderful. My parents arrive on Saturday.",
  ],
  [
    "Agent",
    "Customer",
    "Did the new router help?",
    "I am writing this from the library.",
    "I see. Could you tell me which lights are on?",
  ],
  [
    "Customer",
    "Agent",
    "Is the shop open on Sundays?",
    "Yes, from ten.",
    "Do you sell gift cards?",
    "They are by the till.",
  ],
  [
    "Agent",
    "Customer",
    "Would you like to try our yearly plan?",
    "That is kind of you, but I have only just paid my rent.",
  ],
  ["顾客", "客服", "这件外套明天能到吗？", "仓库那边正下大雪呢。", "难道要我穿着短袖去出差？"],
  ["客服", "顾客", "您要不要再加一份延保？", "我再考虑考虑吧。"],
];

export async function simulateMining(tx: Db, projectId: string): Promise<void> {
  const turns = conversations.flatMap(([first = "", second = "", ...said], scene) =>
    said.map((text, index) => ({ speaker: index % 2 === 0 ? first : second, text, scene })),
  );
  const json = JSON.stringify(turns);
  const about = { credit: "Model-written support chats", licence: "CC0 1.0", format: "log" } as const;
  const source = await tx.dialogueSource.create({
    data: { projectId, ...about, turns: json, hash: sha256(json), turnCount: turns.length },
  });
  await storeScan(tx, source, scan(turns, starterRules));
}
