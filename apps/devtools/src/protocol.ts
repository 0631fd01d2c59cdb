// What the server of `arcade dev` and its page say to each other. Both come from the same release.

import type { Json } from '@arcade/loop';

/** How the command line set the game up. The page gets it from `/launch`. */
export interface Launch {
  /** The game's file, or its id. */
  name: string;
  seed?: number;
  options: Record<string, Json>;
  settings: Record<string, Json>;
  looks: Record<string, Json>;
  /** The text of a replay to open. */
  replay?: string;
}

/** A place in the author's files. Lines and columns count from 1. */
export interface Place {
  file: string;
  line: number;
  column: number;
  /** The text of that line, and of some around it. */
  excerpt: { line: number; text: string }[];
}

/** What the WebSocket `/builds` sends when it opens, and after each save. */
export type BuildMessage =
  | { type: 'built'; script: string; bytes: number; libraries: string[] }
  | { type: 'failed'; message: string; place?: Place };

/**
 * The script of a build calls `document.currentScript.define` with this function. It takes the
 * libraries by their names, runs the author's files, and passes their exports to `deliver`.
 */
export type GameModule = (
  libraries: Record<string, unknown>,
  deliver: (exports: { default?: unknown }) => void,
) => Promise<void>;
