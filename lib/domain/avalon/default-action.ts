import { shuffled } from "@/lib/stats/random";
import { unsuspected } from "./bots";
import { teamSize } from "./engine";
import type { GameAction } from "./moves";
import { seatsOf } from "./rules";
import type { SeatView } from "./view";

/** What is played for a seat that gave no usable answer. It keeps the game moving, and is always recorded as a default. */
export function defaultAction(view: SeatView, random: () => number): GameAction {
  switch (view.phase) {
    case "propose": {
      // Blind to what the seat knows, so that a default never plays well for it.
      const others = seatsOf(view.setup.roles.length).filter((seat) => seat !== view.own.seat);
      return { kind: "propose", team: [view.own.seat, ...shuffled(others, random)].slice(0, teamSize(view)) };
    }
    case "speak":
      return { kind: "speak", text: "" };
    case "vote":
      return { kind: "vote", approve: true };
    case "card":
      return { kind: "card", fail: false };
    default:
      return { kind: "name", target: unsuspected(view, random)[0] ?? 0 };
  }
}
