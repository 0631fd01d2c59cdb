// What the server and its workers say to each other.

/** A worker's first message is a list of these. */
export interface RankedGame {
  id: string;
  /** The newest revision. */
  revision: number;
  /** The name of each level, with the `level` of its boards. */
  levels: [name: string, board: string][];
  /** The `level` of the boards that a request with no level means. */
  defaultBoard: string;
}

export type Job =
  | { kind: 'verify'; replay: string; maxTicks: number }
  | { kind: 'compare'; replay: string; earlier: string };

/** A game that may stand on a board. */
export interface VerifiedGame {
  game: string;
  level: string;
  revision: number;
  seed: number;
  /** What the cartridge's ranking gave. */
  score: number;
  /** The score, or its negative where the highest is best. So the lowest always ranks first. */
  sortKey: number;
  /** The hashes under which a copy of this game would be found. */
  resultHash: number;
  inputHash: number;
  /** The replay's text, where the sent text had more in it. */
  cleanReplay: string | undefined;
}

export interface RefusedGame {
  reason: string;
  message: string;
}

export interface JobResults {
  verify: VerifiedGame | RefusedGame;
  /** Whether the replay is a copy of the earlier one. */
  compare: boolean;
}
