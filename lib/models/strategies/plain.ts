import { type Steps, speech, type Turn } from "./steps";

export function* plain(turn: Turn): Steps {
  return { said: yield { name: "reply", request: speech(turn) }, thoughts: [] };
}
