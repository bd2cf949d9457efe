import { useEffect, useRef, useState } from "react";
import type { ApiError } from "@/lib/domain/api-error";
import type { SeatState } from "@/lib/features/arena/seats";
import { api } from "../api/api";
import { useErrorOf } from "../api/use-action";

type Ids = { projectId: string; gameId: string };
type Seat = { seat: SeatState; error: ApiError | null; act: (call: Promise<SeatState>) => Promise<void> };

const pollMs = 700;

/** The server holds the whole game, so a reload loses nothing. An answer that a move has overtaken is dropped. */
export function useSeat({ projectId, gameId }: Ids, first: SeatState): Seat {
  const errorOf = useErrorOf();
  const [seat, setSeat] = useState(first);
  const [error, setError] = useState<ApiError | null>(null);
  const moves = useRef(0);
  const over = seat.stage === "over";

  useEffect(() => {
    if (over) return;
    let [stopped, timer] = [false, 0];
    async function poll(): Promise<void> {
      const before = moves.current;
      try {
        const fresh = await api("GET /projects/{projectId}/games/{gameId}/seat", { projectId, gameId });
        if (before === moves.current) setSeat(fresh);
        setError(null);
      } catch (cause) {
        setError(errorOf(cause));
      }
      if (!stopped) timer = window.setTimeout(poll, pollMs);
    }
    timer = window.setTimeout(poll, pollMs);
    return () => {
      stopped = true;
      window.clearTimeout(timer);
    };
  }, [projectId, gameId, over, errorOf]);

  async function act(call: Promise<SeatState>): Promise<void> {
    const fresh = await call;
    moves.current++;
    setSeat(fresh);
  }
  return { seat, error, act };
}
