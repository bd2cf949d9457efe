import type { PairContent } from "@/lib/domain/pair";
import type { Column } from "@/lib/formats/column-map";
import type { FileProblem } from "@/lib/formats/file-problem";

export type PairsFound = {
  kind: "pairs";
  understandingOnly: number;
  generationOnly: number;
  languages: Record<string, number>;
  /** Those that importing adds to the project. */
  newPhenomena: string[];
  firstPair: PairContent | null;
};

export type RatingsFound = {
  kind: "ratings";
  criteria: string[];
  judges: string[];
  humans: number;
  hash: string;
};

export type OutputsFound = {
  kind: "outputs";
  systems: { name: string; answers: number; replies: number; hash: string }[];
  /** How many of each the release asks for. */
  questions: number;
  tasks: number;
};

export type Found = PairsFound | RatingsFound | OutputsFound;

/** What was new, and the ids of the rating set or the runs that hold the file. */
export type Stored = { added: number; ids: string[] };

export type ImportReport<Of extends Found = Found> = {
  /** Pairs, outputs or ratings, from the rows that have no problem. */
  read: number;
  rows: number;
  badRows: number;
  /** Whether a preview ended before the file did. */
  partial: boolean;
  columns: Column[];
  sheets: { names: string[]; read: string } | null;
  simulated: boolean;
  found: Of;
  /** Whether a problem is one that skipping rows cannot get round. */
  stopped: boolean;
  problems: FileProblem[];
  problemCount: number;
  warnings: FileProblem[];
  stored: Stored | null;
};
