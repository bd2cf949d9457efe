/** A reply in its situation, with no sign of who or what wrote it. */
export type ReplyView = { context: string; task: string; reply: string; language: string };
