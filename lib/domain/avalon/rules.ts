import { z } from "zod";
import { type Message, message } from "@/lib/messages/message";
import { issueWith } from "../field-problems";

export const avalonRoles = [
  "merlin",
  "percival",
  "servant",
  "assassin",
  "morgana",
  "mordred",
  "oberon",
  "minion",
] as const;
export type AvalonRole = (typeof avalonRoles)[number];

export const sides = ["good", "evil"] as const;
export type Side = (typeof sides)[number];

export const sideOf = (role: AvalonRole): Side =>
  role === "merlin" || role === "percival" || role === "servant" ? "good" : "evil";

/** The fifth rejection wins for evil, as the box has it, or else the fifth or the fourth proposal goes unvoted. */
export const rejectionRules = ["official", "fifth-passes", "fourth-passes"] as const;
export type RejectionRule = (typeof rejectionRules)[number];
export const mostProposals: Record<RejectionRule, number> = {
  official: 5,
  "fifth-passes": 5,
  "fourth-passes": 4,
};

export const endings = ["good", "evilByQuests", "evilByAssassination", "evilByRejections"] as const;
export type Ending = (typeof endings)[number];

const large = [3, 4, 4, 5, 5];
const byPlayers: Record<number, { evil: number; sizes: number[] }> = {
  5: { evil: 2, sizes: [2, 3, 2, 3, 3] },
  6: { evil: 2, sizes: [2, 3, 4, 3, 4] },
  7: { evil: 3, sizes: [2, 3, 3, 4, 4] },
  8: { evil: 3, sizes: large },
  9: { evil: 3, sizes: large },
  10: { evil: 4, sizes: large },
};

export const evilCount = (players: number): number => byPlayers[players]?.evil ?? 0;
export const questSizes = (players: number): number[] => byPlayers[players]?.sizes ?? [];
/** Quests count from 0. */
export const failsNeeded = (players: number, quest: number): number => (players >= 7 && quest === 3 ? 2 : 1);

/** What everyone knows before the deal. `roles` is in a fixed order, and says nothing of seats. */
export type Setup = { roles: AvalonRole[]; rejections: RejectionRule; discussion: boolean };

/** With six players this is the ReCon paper's table. */
export function usualRoles(players: number): AvalonRole[] {
  const evil = (["assassin", "morgana", "mordred", "oberon"] as const).slice(0, evilCount(players));
  return ["merlin", "percival", ...Array<AvalonRole>(players - evil.length - 2).fill("servant"), ...evil];
}

function problemWith(roles: AvalonRole[]): Message | null {
  const count = (role: AvalonRole): number => roles.filter((each) => each === role).length;
  const [players, evil] = [roles.length, roles.filter((role) => sideOf(role) === "evil").length];
  if (!byPlayers[players]) return message("arena.errors.players", { players });
  if (evil !== evilCount(players))
    return message("arena.errors.evilCount", { players, evil, needed: evilCount(players) });
  if (count("merlin") !== 1 || count("assassin") !== 1) return message("arena.errors.needsMerlin");
  const repeated = roles.some((role) => role !== "servant" && role !== "minion" && count(role) > 1);
  return repeated ? message("arena.errors.repeatedRole") : null;
}

export const roleList = z
  .array(z.enum(avalonRoles))
  .overwrite((roles) => roles.toSorted((a, b) => avalonRoles.indexOf(a) - avalonRoles.indexOf(b)))
  .superRefine((roles, context) => {
    const problem = problemWith(roles);
    if (problem) context.addIssue({ code: "custom", ...issueWith(problem) });
  });

export const seatsOf = (players: number): number[] => Array.from({ length: players }, (_, seat) => seat);
