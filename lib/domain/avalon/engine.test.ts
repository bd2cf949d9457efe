import assert from "node:assert/strict";
import { expect, test } from "vitest";
import { decide } from "@/lib/models/avalon/decide";
import { seededRandom, shuffled } from "@/lib/stats/random";
import { botShares, playWithBots } from "./bots";
import { dealOf, opening, play, teamSize, whyIllegal } from "./engine";
import { endings, rejectionRules, roleList, seatsOf, usualRoles } from "./rules";
import { tournamentSettings } from "./settings";
import { viewOf } from "./view";

/** Written out from the rule sheet, apart from the engine's own tables. */
const sheet = {
  5: { evil: 2, quests: "2 3 2 3 3" },
  6: { evil: 2, quests: "2 3 4 3 4" },
  7: { evil: 3, quests: "2 3 3 4* 4" },
  8: { evil: 3, quests: "3 4 4 5* 5" },
  9: { evil: 3, quests: "3 4 4 5* 5" },
  10: { evil: 4, quests: "3 4 4 5* 5" },
};
const isGood = (role) => ["merlin", "percival", "servant"].includes(role);
const games = 10_000;

/** Any legal table, played at random. One game in ten has speeches. */
function randomGame(seed) {
  const random = seededRandom(seed);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const players = 5 + (seed % 6);
  const evil = [
    "assassin",
    ...shuffled(["morgana", "mordred", "oberon", "minion", "minion", "minion"], random),
  ];
  const good = ["merlin", pick(["percival", "servant"]), ...Array(4).fill("servant")];
  const roles = [...good.slice(0, players - sheet[players].evil), ...evil.slice(0, sheet[players].evil)];
  const setup = {
    roles: roleList.parse(roles),
    rejections: pick(rejectionRules),
    discussion: random() < 0.1,
  };
  const log = { setup, deal: dealOf(setup, String(seed)), moves: [] };
  const [agreeable, seats] = [pick([0.3, 0.6, 0.9]), seatsOf(players)];
  let state = opening(setup, log.deal);
  while (state.phase !== "over") {
    const seat = pick(state.due);
    const action = {
      propose: () => ({ team: shuffled(seats, random).slice(0, teamSize(state)) }),
      speak: () => ({ text: `Speech ${log.moves.length}` }),
      vote: () => ({ approve: random() < agreeable }),
      card: () => ({ fail: !isGood(state.roles[seat]) && random() < 0.5 }),
      name: () => ({ target: pick(seats.filter((other) => other !== seat)) }),
    }[state.phase]();
    log.moves.push({ kind: state.phase, seat, ...action });
    state = play(state, log.moves.at(-1));
  }
  return { log, state, random };
}

/** Walks the moves as a referee would, and returns the events that should have been public. */
function refereed({ setup, deal, moves }) {
  const { roles } = deal;
  const players = roles.length;
  const left = [...moves];
  const events = [];
  function take(kind, seats, inOrder = true) {
    const taken = left.splice(0, seats.length);
    const sorted = inOrder ? taken : taken.toSorted((a, b) => a.seat - b.seat);
    assert.deepEqual(
      sorted.map((move) => [move.kind, move.seat]),
      seats.map((seat) => [kind, seat]),
    );
    return sorted;
  }
  function ended(ending) {
    assert.equal(left.length, 0);
    return [...events, { type: "ended", ending, roles }];
  }
  let [turn, won, lost] = [deal.leader, 0, 0];
  for (const quest of sheet[players].quests.split(" ")) {
    let team = [];
    for (let tried = 1, passed = false; !passed; tried++) {
      const leader = turn++ % players;
      team = take("propose", [leader])[0].team.toSorted((a, b) => a - b);
      assert.equal(new Set(team).size, Number.parseInt(quest, 10));
      events.push({ type: "proposed", seat: leader, team });
      const speakers = setup.discussion ? roles.map((_, place) => (leader + place) % players) : [];
      for (const { seat, text } of take("speak", speakers)) events.push({ type: "spoke", seat, text });
      passed = tried === { "fifth-passes": 5, "fourth-passes": 4 }[setup.rejections];
      if (passed) events.push({ type: "unvoted" });
      else {
        const approvals = take("vote", [...roles.keys()], false).map(({ approve }) => approve);
        passed = approvals.filter(Boolean).length > players / 2;
        events.push({ type: "voted", approvals, passed });
        if (!passed && tried === 5) return ended("evilByRejections");
      }
    }
    const fails = take("card", team, false).filter(({ fail }) => fail).length;
    const succeeded = fails < (quest.endsWith("*") ? 2 : 1);
    events.push({ type: "quest", team, fails, succeeded });
    if (!succeeded && ++lost === 3) return ended("evilByQuests");
    if (succeeded && ++won === 3) break;
  }
  const [{ seat, target }] = take("name", [roles.indexOf("assassin")]);
  events.push({ type: "named", seat, target });
  return ended(roles[target] === "merlin" ? "evilByAssassination" : "good");
}

/** How `other` looks to `role` at the deal. */
function looksTo(role, other) {
  if (role === "percival") return other === "merlin" || other === "morgana" ? "candidate" : "unknown";
  const hidden = role === "merlin" ? "mordred" : "oberon";
  const sees = role === "merlin" || !(isGood(role) || role === "oberon");
  return sees && !isGood(other) && other !== hidden ? "evil" : "unknown";
}

test("10,000 seeded games keep every rule, and each seat sees just what its role shows it", () => {
  const seen = new Set();
  for (let seed = 0; seed < games; seed++) {
    const { log, state } = randomGame(seed);
    const { roles } = log.deal;
    assert.deepEqual(state.history, refereed(log));
    assert.deepEqual(roles.toSorted(), log.setup.roles.toSorted());
    for (const [seat, role] of roles.entries()) {
      const shown = (look) =>
        [...roles.keys()].filter((at) => at !== seat && looksTo(role, roles[at]) === look);
      const { own } = viewOf(state, seat);
      assert.deepEqual([own.role, own.evil, own.merlinOrMorgana], [role, shown("evil"), shown("candidate")]);
      seen.add(role);
    }
    seen.add(`${log.setup.rejections} ${state.ending}`);
  }
  // Eight roles, and every ending under every rule but the two that cannot end by rejections.
  expect(seen.size).toBe(8 + 10);
});

/** The same public game with two seats' roles exchanged, as far as it can go: others may have to play the fail cards. */
function twinOf({ setup, deal, moves }, viewer, [one, other]) {
  const roles = deal.roles.with(one, deal.roles[other]).with(other, deal.roles[one]);
  const kept = [];
  while (kept.length < moves.length && moves[kept.length].kind !== "name") {
    const rest = moves.slice(kept.length);
    const length = rest.findIndex(({ kind }) => kind !== "card");
    const cards = length < 0 ? rest : rest.slice(0, length);
    const fails = cards.filter(({ seat, fail }) => fail && seat !== viewer).length;
    const able = cards.filter(({ seat }) => seat !== viewer && !isGood(roles[seat])).slice(0, fails);
    if (able.length < fails) break;
    if (cards.length === 0) kept.push(rest[0]);
    kept.push(...cards.map((card) => (card.seat === viewer ? card : { ...card, fail: able.includes(card) })));
  }
  return { setup, deal: { ...deal, roles }, moves: kept };
}

test("exchanging roles that a seat cannot see changes neither its view nor its prompts, in 10,000 games", () => {
  const settings = tournamentSettings.parse({ conditions: [{ good: "recon", evil: "recon" }], retries: 0 });
  const compared = { games: 0, prompts: 0 };
  for (let seed = 0; compared.games < games; seed++) {
    const { log, random } = randomGame(seed);
    const { roles } = log.deal;
    const [viewer, one, ...rest] = shuffled([...roles.keys()], random);
    const look = (seat) => looksTo(roles[viewer], roles[seat]);
    const other = rest.find((seat) => roles[seat] !== roles[one] && look(seat) === look(one));
    if (other === undefined) continue;
    compared.games++;
    const twin = twinOf(log, viewer, [one, other]);
    let states = [log, twin].map(({ setup, deal }) => opening(setup, deal));
    let asked = null;
    for (const [at, move] of twin.moves.entries()) {
      const views = states.map((state) => viewOf(state, viewer));
      // A history only grows, so its newest events are all that is new to compare.
      const [own, twins] = views.map((view) =>
        JSON.stringify({ ...view, history: [view.history.length, view.history.slice(-2)] }),
      );
      assert.equal(own, twins);
      if (move.seat === viewer && (!asked || random() < 0.3)) asked = views;
      states = [play(states[0], log.moves[at]), play(states[1], move)];
    }
    if (!asked) continue;
    const [mine, twins] = asked.map((view) =>
      promptsOf(decide({ view, method: "recon", seed: "s" }, settings)),
    );
    assert.deepEqual(mine, twins);
    compared.prompts += mine.length;
  }
  expect(compared.prompts).toBeGreaterThan(3 * games);
});

function promptsOf(steps) {
  const requests = [];
  for (let state = steps.next(); !state.done; state = steps.next({ status: "complete", text: "Hm." }))
    requests.push(state.value.request);
  return requests;
}

test("a move out of turn or against the rules is refused, and no move changes the state that it was made in", () => {
  const setup = { roles: usualRoles(5), rejections: "official", discussion: false };
  const start = opening(setup, { roles: setup.roles, leader: 0 });
  const before = structuredClone(start);
  const why = (state, move) => whyIllegal(state, move)?.key.replace("arena.errors.", "");
  expect(why(start, { kind: "propose", seat: 1, team: [0, 1] })).toBe("notYourTurn");
  for (const team of [[0], [0, 0], [0, 5], [0, 1, 2]])
    expect(why(start, { kind: "propose", seat: 0, team })).toBe("teamSize");

  const proposed = play(start, { kind: "propose", seat: 0, team: [0, 3] });
  const voting = play(proposed, { kind: "vote", seat: 0, approve: true });
  expect(why(voting, { kind: "vote", seat: 0, approve: false })).toBe("notYourTurn");
  expect(viewOf(voting, 1)).toEqual(viewOf(proposed, 1));

  const quest = [1, 2, 3, 4].reduce(
    (state, seat) => play(state, { kind: "vote", seat, approve: true }),
    voting,
  );
  expect(why(quest, { kind: "card", seat: 0, fail: true })).toBe("goodMustSucceed");
  expect(why(quest, { kind: "card", seat: 4, fail: true })).toBe("notYourTurn");
  expect(() => play(quest, { kind: "card", seat: 0, fail: true })).toThrow(RangeError);
  expect(start).toEqual(before);
});

test.each([
  [["merlin", "servant", "assassin", "minion"], "players"],
  [["merlin", "servant", "servant", "servant", "assassin"], "evilCount"],
  [["servant", "servant", "servant", "assassin", "minion"], "needsMerlin"],
  [["merlin", "percival", "percival", "assassin", "minion"], "repeatedRole"],
])("the table %j is refused", (roles, key) => {
  expect(JSON.stringify(roleList.safeParse(roles).error.issues)).toContain(`arena.errors.${key}`);
});

test("rule bots finish a game at every size of table, and the same seed gives the same game", () => {
  for (let seed = 0; seed < 300; seed++) {
    const { setup } = randomGame(seed).log;
    const [once, again] = [1, 2].map(() => playWithBots(setup, String(seed)));
    expect(once.ending).not.toBeNull();
    expect(again).toEqual(once);
  }
});

test("rule bots land within 1.5 points of AvalonBench's published rates, over 100,000 games", () => {
  const shares = botShares(100_000, 1, "fifth-passes");
  const published = { good: 0.382, evilByQuests: 0.427, evilByAssassination: 0.191, evilByRejections: 0 };
  for (const ending of endings) expect(Math.abs(shares[ending] - published[ending])).toBeLessThan(0.015);
});
