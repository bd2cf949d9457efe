import type { endpointKinds } from "../endpoint";

/** As much of a run as its figures need in order to say whose they are. */
export type NamedRun = {
  id: string;
  number: number;
  system: string;
  model: string | null;
  endpointKind: (typeof endpointKinds)[number] | null;
  judge: string | null;
  status: "running" | "paused" | "cancelled" | "finished";
};
