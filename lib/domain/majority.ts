export type Standing<Position> =
  { outcome: "decided"; position: Position } | { outcome: "askAnother" | "deadlocked" };

/** More than half decides. Short of that, one more person is asked, up to `maxVotes`. */
export function majority<Position>(positions: Position[], maxVotes: number): Standing<Position> {
  for (const position of positions) {
    const share = positions.filter((other) => other === position).length / positions.length;
    if (share > 0.5) return { outcome: "decided", position };
  }
  return { outcome: positions.length < maxVotes ? "askAnother" : "deadlocked" };
}
