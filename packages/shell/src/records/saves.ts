import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { decodeReplay, encodeReplay, type Replay } from '@arcade/loop/replay';
import * as v from 'valibot';
import type { Rival } from '../play/ghost.ts';
import type { Round } from '../play/round.ts';
import type { UnrankedReason } from '../play/unranked.ts';
import { decodeStored, encodeStored, type StoredFormat } from './stored-json.ts';

const FORMAT: StoredFormat = {
  name: 'arcade-saves',
  version: 2,
  noun: { en: 'saves', es: 'juegos guardados' },
};

/** This many of a game's longest saves always stay, and as many of its restarted ones. */
const SAVES_PER_GAME = 6;
/** A round with fewer ticks of play is listed after the others. */
const SLIGHT_PLAY = 600;

/** A round in progress. */
export interface Save {
  /** The cartridge's id. */
  id: string;
  /** Tells the round from others of the same game. */
  token: number;
  /** The round so far, as the text of a replay. */
  replay: string;
  /** Why the round is unranked. The stored format fixes the name of this field. */
  help?: UnrankedReason;
  /** How many people play, where bots have the other seats. */
  people?: number;
  /** The tick at which the player took over a replay. */
  takenOverAt?: number;
  /** The ticks from the start, or from the take-over, to the last change of a person's input. */
  played: number;
  /** Whether the player left the round with Restart. It is kept in case that was a slip. */
  restarted?: boolean;
  /** The run that the round is played against. */
  rival?: Rival;
}

/** The unfinished rounds of any games. */
export interface Saves {
  /** The latest save comes first. */
  saves: Save[];
}

/** Writes saves as text. */
export function encodeSaves(saves: Saves): string {
  return encodeStored(FORMAT, saves);
}

/** Reads that text. Throws an Error that names the cause; leave the stored text as it is then. */
export function decodeSaves(text: string): Saves {
  const common = {
    id: v.string(),
    token: v.number(),
    replay: v.string(),
    help: v.optional(v.picklist(['options', 'hints', 'replay', 'bots'])),
    people: v.optional(v.number()),
  };
  const first = v.pipe(v.object(common), v.transform(fromVersion1));
  const second = v.object({
    ...common,
    takenOverAt: v.optional(v.number()),
    played: v.number(),
    restarted: v.optional(v.boolean()),
    rival: v.optional(v.object({ replay: v.string(), name: v.optional(v.string()) })),
  });
  return decodeStored<Saves>(FORMAT, text, (version) =>
    v.looseObject({ saves: v.array(version === 1 ? first : second) }),
  );
}

/** Version 1 did not say where a replay was taken over, so all of it counts as play. */
function fromVersion1(save: Omit<Save, 'played'>): Save {
  const replay = replayOfSave(save);
  return { ...save, played: replay ? lastInputTick(replay, save.people) : 0 };
}

function lastInputTick(
  { inputs, inputSize = 1, ticks }: Replay,
  people: number | undefined,
): number {
  return Math.max(
    ...inputs.slice(0, people && people * inputSize).map((runs) => ticks - (runs.at(-1) ?? 0)),
  );
}

/** The save of a round, or `undefined` if no person can go on with it. */
export function saveOf(round: Round, token: number): Save | undefined {
  const { unrankedReason: help, takenOverAt, rival } = round;
  if (round.tick === 0 || round.screen === 'over' || round.isOut || help === 'bots') return;
  const replay = round.replay();
  const people = round.bots && round.latches.length;
  const played = Math.max(0, lastInputTick(replay, people) - (takenOverAt ?? 0));
  const { id } = round.cartridge;
  return { id, token, help, people, takenOverAt, played, rival, replay: encodeReplay(replay) };
}

/** Removes a save. */
export function withoutSave(stored: Saves, token: number): Saves {
  return { ...stored, saves: stored.saves.filter((other) => other.token !== token) };
}

/**
 * Adds or replaces a save. Another save of the game gives way only if it is not among the six
 * longest, and has no more play than this one. So slight play never pushes out real play.
 */
export function withSave(stored: Saves, latest: Save): Saves {
  const saves = [latest, ...withoutSave(stored, latest.token).saves];
  const dropped = saves
    .filter(({ id, restarted }) => id === latest.id && !restarted === !latest.restarted)
    .sort((one, other) => other.played - one.played)
    .slice(SAVES_PER_GAME)
    .filter((other) => other !== latest && other.played <= latest.played);
  return { ...stored, saves: saves.filter((other) => !dropped.includes(other)) };
}

/**
 * The saves of one game, the likeliest to be wanted first: the latest, then those with hardly any
 * play, and last the restarted ones.
 */
export function savesOf(saves: readonly Save[], id: string): Save[] {
  const rank = ({ restarted, played }: Save): number =>
    (restarted ? 0 : 2 * SLIGHT_PLAY) + Math.min(played, SLIGHT_PLAY);
  return saves.filter((save) => save.id === id).sort((one, other) => rank(other) - rank(one));
}

const replays = /* @__PURE__ */ new WeakMap<object, Replay | undefined>();

/** The round so far, or `undefined` if it is damaged or from a newer release. */
export function replayOfSave(save: Pick<Save, 'replay'>): Replay | undefined {
  try {
    if (!replays.has(save)) replays.set(save, decodeReplay(save.replay));
  } catch {
    replays.set(save, undefined);
  }
  return replays.get(save);
}

/** The level to name beside a save. There is none for the default game, or a level that is gone. */
export function levelOfSave(save: Save, { levels }: Cartridge): Level | undefined {
  try {
    const level = levels?.of(replayOfSave(save)?.options);
    return level?.isDefault ? undefined : level;
  } catch {
    return undefined;
  }
}
