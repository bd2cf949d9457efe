import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { botAction } from "@/lib/domain/avalon/bots";
import { viewOf } from "@/lib/domain/avalon/view";
import { db } from "@/lib/server/runtime";
import { fivePlayers, playOn } from "@/test/support/arena";
import { addEndpoint, modelServer } from "@/test/support/models";
import { outcome } from "@/test/support/outcome";
import { members, newLab } from "@/test/support/people";
import { scriptedPlayer } from "@/test/support/scripted-player";
import { exportMyData } from "../accounts/export-my-data";
import { exportTable } from "../exports/export-table";
import { holdSpeech } from "./approve-speech";
import { getReplay } from "./get-replay";
import { getTournamentResults } from "./get-tournament-results";
import { loadGame } from "./load-game";
import { openTable } from "./open-table";
import { getSeat, listSeats, playMove, takeSeat } from "./seats";

async function table(people, settings = {}) {
  const lab = await newLab();
  const players = await members(lab, "annotator", people);
  const userIds = [...players, ...(settings.adminPlays ? [lab.admin] : [])].map(({ userId }) => userId);
  const opened = await openTable(lab.admin, {
    ...lab,
    name: "Table",
    roles: fivePlayers,
    userIds,
    ...settings,
  });
  return { lab, players, ids: { projectId: lab.projectId, ...opened } };
}

/** Moves as a bot would, from nothing but what the person is sent. Returns all of that. */
async function playToTheEnd(lab, ids, players) {
  const sent = [];
  for (;;) {
    await playOn(lab, ids);
    for (const player of players) {
      const seat = await getSeat(player, ids);
      if (seat.stage === "over") return sent;
      sent.push(seat);
      if (seat.turn)
        await playMove(player, { ...ids, at: seat.turn.at, action: botAction(seat.view, Math.random) });
    }
  }
}

test("two people play a whole game with agents, and are sent their own seat's view alone", async () => {
  const model = await addEndpoint(await modelServer(scriptedPlayer));
  const { lab, ids, players } = await table(2, {
    method: "recon",
    modelId: model.endpointId,
    rejections: "fourth-passes",
  });
  await takeSeat(players[0], ids);
  await playOn(lab, ids);
  expect(await getSeat(players[0], ids)).toMatchObject({ stage: "lobby", view: null });
  await takeSeat(players[1], ids);

  const sent = await playToTheEnd(lab, ids, players);
  const game = await loadGame(db(), ids.gameId);
  expect(JSON.stringify(sent)).not.toMatch(new RegExp(`secret-|${game.seed}|recon`));
  for (const { view } of sent) {
    const { own } = viewOf(game.state, view.own.seat);
    expect(view.own).toEqual({ ...own, failed: own.failed.filter((quest) => quest < view.quests.length) });
    expect(view.history).toEqual(game.state.history.slice(0, view.history.length));
  }
  expect(await db().gameTurn.count({ where: { gameId: ids.gameId, method: "rule" } })).toBe(0);
  expect(await playOn(lab, ids)).toMatchObject({ status: "finished" });
  expect(await listSeats(players[0], lab)).toMatchObject([{ gameId: ids.gameId, state: "over" }]);
  expect(JSON.parse((await exportMyData(players[0], {})).body).moves.length).toBeGreaterThan(5);
});

test("a move sent twice is played once, a changed or illegal one is refused, and a stranger has no seat", async () => {
  const { lab, ids, players } = await table(5);
  for (const player of players) await takeSeat(player, ids);
  await playOn(lab, ids);
  const seats = await Promise.all(players.map((player) => getSeat(player, ids)));
  const [leader, other] = [true, false].map(
    (leads) => players[seats.findIndex(({ turn }) => (turn !== null) === leads)],
  );
  const propose = (player, team) =>
    outcome(playMove(player, { ...ids, at: 0, action: { kind: "propose", team } }));

  expect(await propose(other, [0, 1])).toBe("arena.errors.notYourTurn");
  expect(await propose(leader, [0])).toBe("action: arena.errors.teamSize");
  expect(await Promise.all([propose(leader, [1, 0]), propose(leader, [1, 0])])).toEqual(["ok", "ok"]);
  expect(await propose(leader, [2, 3])).toBe("arena.errors.alreadyMoved");
  expect((await getSeat(other, ids)).view.history).toHaveLength(1);
  expect(await outcome(getSeat(lab.admin, ids))).toBe("errors.notFound");
});

test("a turn that runs out of time gets a default, which is counted, and the late move is told why", async () => {
  const { lab, ids, players } = await table(1);
  await takeSeat(players[0], ids);
  await playOn(lab, ids);
  const { turn, view } = await getSeat(players[0], ids);
  async function overdueBy(ms) {
    const data = { deadline: new Date(Date.now() - ms) };
    await db().gameTurn.updateMany({ where: { gameId: ids.gameId, status: "pending" }, data });
    await playOn(lab, ids);
  }
  // So long past that nothing can have been running.
  await overdueBy(600_000);
  expect((await getSeat(players[0], ids)).turn).toMatchObject({ at: turn.at });
  await overdueBy(1000);
  const late = playMove(players[0], { ...ids, at: turn.at, action: botAction(view, Math.random) });
  expect(await outcome(late)).toBe("arena.errors.timedOut");

  expect((await playToTheEnd(lab, ids, players)).at(-1).timeouts).toBe(1);
  expect((await getTournamentResults(lab.admin, ids)).conditions[0].timeouts.hits).toBe(1);
});

test("an admin with a seat cannot watch, steer or export the game until it has ended", async () => {
  const { lab, ids, players } = await table(1, { adminPlays: true });
  const everyone = [...players, lab.admin];
  for (const player of everyone) await takeSeat(player, ids);
  await playOn(lab, ids);
  const exported = async (name) =>
    text((await exportTable(lab.admin, { ...lab, table: name, format: "jsonl" })).body);

  expect(await outcome(getReplay(lab.admin, { ...ids, as: "all" }))).toBe("arena.errors.seated");
  expect(await outcome(holdSpeech(lab.admin, { ...ids, holdsSpeech: true }))).toBe("arena.errors.seated");
  expect([await exported("games"), await exported("game-turns")]).toEqual(["", ""]);
  await playToTheEnd(lab, ids, everyone);
  expect((await getReplay(lab.admin, { ...ids, as: "all" })).secrets.people).toHaveLength(2);
  expect(await exported("games")).toContain("merlin");
});
