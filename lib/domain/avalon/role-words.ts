import type { AvalonRole, Side } from "./rules";

/** How a model or a person may write each role and side, as regular expressions. */
export const roleWords: Record<AvalonRole | Side, string> = {
  merlin: "merlin|梅林",
  percival: "percival|派西维尔",
  servant: "(?:loyal )?servant|忠臣",
  assassin: "assassin|刺客",
  morgana: "morgana|莫甘娜",
  mordred: "mordred|莫德雷德",
  oberon: "oberon|奥伯伦",
  minion: "minion|爪牙",
  good: "good|好人|正义",
  evil: "evil|坏人|邪恶",
};

/** A player by number, which is in the first or the second group. */
export const playerWords = String.raw`(?:(?:player|玩家) ?(\d{1,2})|(\d{1,2}) ?号(?:玩家)?)`;

export const seatIn = ([, one, other]: RegExpMatchArray): number => Number(one ?? other) - 1;
