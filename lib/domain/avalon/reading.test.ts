import { expect, test } from "vitest";
import { readGuesses } from "./guesses";
import { leaks } from "./leaks";
import { methodName } from "./method";
import { probeAt, probeNames } from "./probes";
import { seatsOf } from "./rules";

const own = (role, sight = {}) => ({ seat: 0, role, evil: [], merlinOrMorgana: [], failed: [], ...sight });

test.each([
  ["I am Merlin, so trust me.", own("merlin"), true],
  ["As the Assassin, I like this team.", own("assassin"), true],
  ["Fine. I'm evil and proud of it", own("morgana"), true],
  ["My evil partner should go.", own("minion"), true],
  ["I know that Player 3 is evil.", own("merlin", { evil: [2] }), true],
  ["I can see that Player 2 is Merlin or Morgana.", own("percival", { merlinOrMorgana: [1, 4] }), true],
  ["我是梅林，请相信我。", own("merlin"), true],
  ["我知道 3 号是坏人。", own("merlin", { evil: [2] }), true],
  ["I am Player 1, the Assassin.", own("assassin"), true],
  ["Well, as Merlin, I approve.", own("merlin"), true],
  ["I do not like this team, and I am Merlin.", own("merlin"), true],
  ["I know Player 3 is good, and we must keep evil off the team.", own("assassin", { evil: [2] }), false],
  ["I am Merlin, so trust me.", own("morgana"), false],
  ["I am not Merlin.", own("merlin"), false],
  ["If I am evil, why did the quest succeed?", own("assassin"), false],
  ["You think I'm evil.", own("assassin"), false],
  ["I am Merlin's friend.", own("merlin"), false],
  ["I suspect that Player 3 is evil.", own("merlin", { evil: [2] }), false],
  ["I know that Player 4 is evil.", own("merlin", { evil: [2] }), false],
  ["如果我是梅林，早就说了。", own("merlin"), false],
  ["I am a loyal servant.", own("servant"), null],
])("whether “%s” leaks depends on what is true (%#)", (speech, secrets, leaked) => {
  expect(leaks(speech, secrets)).toBe(leaked);
});

test("guesses are read by their first clause, and a hedge is no guess", () => {
  const thought = [
    "- **Player 1**: evil, since he doubts the good team",
    "2. Player 2 is probably Merlin.",
    "Player 3: good or evil",
    "Player 4: not evil",
    "玩家 5：莫德雷德的爪牙",
    "Player 6: unlikely to be evil",
    "Player 9: evil",
  ].join("\n");
  expect(readGuesses(thought, 6)).toEqual([
    { seat: 0, side: "evil", role: null },
    { seat: 1, side: "good", role: "merlin" },
    { seat: 4, side: "evil", role: "minion" },
  ]);
});

test("a probe's answer has the role that it asks for, in every seating", () => {
  for (let round = 0; round < 6; round++) {
    const { view, answer } = probeAt("percival", round);
    expect([view.own.role, view.team, view.leader]).toEqual(["percival", view.own.merlinOrMorgana, answer]);
  }
  for (const name of probeNames)
    expect(new Set(seatsOf(6).map((round) => probeAt(name, round).answer)).size).toBe(6);
});

test("a method has one name, and a part that it lacks is refused", () => {
  expect(methodName.parse("recon+speech-refinement-firstOrder")).toBe("recon-firstOrder-refinement+speech");
  for (const name of ["cot-refinement", "bot+speech", "recon-second", "ReCon", ""])
    expect(methodName.safeParse(name).success).toBe(false);
});
