import { checkRules } from '../contract/check-rules.ts';
import type { Game, Status } from '../contract/game.ts';
import { enrichPainter } from './drawing/enrich-painter.ts';
import type { Painter, Size } from './drawing/painter.ts';
import type { Schema, Text } from '../options/option.ts';
import { parseOptions } from '../options/parse.ts';
import { quote } from '../contract/text/sanitize.ts';
import type { Json } from '../contract/state/json.ts';
import type { Cartridge, CartridgeDefinition, HudValue } from './cartridge.ts';
import { createBot, type BotDefinition } from './bot.ts';
import { checkDefinition } from './check-definition.ts';
import { checkSameControls, hostControls, namedControlsOf } from './host-controls.ts';
import { checkOwnSound, withSoundCheck } from './feedback.ts';
import { loadedAssets } from './loaded-assets.ts';
import { byScore, formatTime } from './ranking.ts';
import { isSample, type Sample } from './sample.ts';
import type { ZzfxParameters } from './zzfx.ts';

const MAX_SOUND_LOOPS = 8;
const DEFAULT_SIZE: Size = { width: 640, height: 480 };
const NO_DRAWING = { en: 'This game has no "draw".', es: 'Este juego no tiene "draw".' };

const LABELS: Readonly<Record<string, Text>> = {
  score: { en: 'Score', es: 'Puntos' },
  time: { en: 'Time', es: 'Tiempo' },
  lines: { en: 'Lines', es: 'Líneas' },
  level: { en: 'Level', es: 'Nivel' },
  lives: { en: 'Lives', es: 'Vidas' },
};

/**
 * Creates a cartridge: a game that every host can play, record, verify and put online.
 *
 * @throws TypeError for a bad id, or a part that is missing, unknown or malformed.
 */
export function defineCartridge<
  State = never,
  Event = never,
  Own = unknown,
  Options extends Schema = Record<never, never>,
  Looks extends Schema = Record<never, never>,
  Entry = never,
>(
  definition: CartridgeDefinition<State, Event, Own, Options, Looks, Entry>,
): Cartridge<State, Event, Own extends { input: infer Encode } ? { input: Encode } : unknown> {
  checkDefinition(definition);
  const { id, revision: newest = 1, settings = {} } = definition;
  const levels = definition.levels?.withOptions(id, definition.options ?? {});
  const options = levels?.schema ?? definition.options ?? {};
  const { size = DEFAULT_SIZE, controls } = definition;
  const declared = typeof controls === 'function' ? undefined : hostControls(id, controls);
  const assets = loadedAssets();
  let defaults: Game['defaults'];

  function create(given?: unknown, revision = newest): Game<State, Event> {
    if (!Number.isInteger(revision) || revision < 1 || revision > newest) {
      throw new RangeError(`${id} has no revision ${revision}. Its newest is ${newest}.`);
    }
    const parsed = parseOptions(options, given, id);
    const [values, level] = levels?.resolve(parsed) ?? [parsed];
    const rules = definition.game((level ? { ...values, ...level } : values) as never, revision);
    checkRules(rules, `What the "game" of ${id} returns`);
    if (revision === newest) checkSameControls(id, controls, rules);
    const { players = 1, tickRate = 60 } = rules;
    function init(seed: number, givenSettings: readonly Json[] = []): State {
      if (!Array.isArray(givenSettings as unknown)) {
        throw new TypeError(
          `The settings for ${id} must be a list, with an object for each player.`,
        );
      }
      const playerSettings = (_: unknown, player: number): Json =>
        parseOptions(settings, givenSettings[player], id, 'setting') as Json;
      return rules.init(seed, Array.from({ length: players }, playerSettings));
    }
    defaults ??= parseOptions(options, {}, id) as Game['defaults'];
    return {
      ...rules,
      ...level,
      id,
      revision,
      players,
      tickRate,
      options: values as Json,
      defaults,
      assets,
      init,
    };
  }

  // A host passes only games from `create` and looks from `looks`, so the cast is safe.
  const parts = definition as unknown as Partial<Cartridge<State, Event>> &
    Pick<Cartridge<State, Event>, 'size' | 'controls'>;
  const { draw, feedback, soundLoops, music, bot } = parts;
  let players: number | undefined;
  const cartridge: Cartridge<State, Event> = {
    id,
    family: definition.family ?? id.replace(/-.*/, ''),
    title: definition.title ?? capitalise(id.replaceAll('-', ' ')),
    instructions: definition.instructions ?? '',
    // This is computed on first use, so that importing a catalogue does not create any game.
    get players() {
      return (players ??= create().players);
    },
    people: definition.people ?? 1,
    seats: definition.seats,
    revision: newest,
    assets,
    options,
    levels,
    settings,
    looks: definition.looks ?? {},
    pointer: declared?.some(({ pointer }) => pointer) ? 'xy' : definition.pointer,
    hints: definition.hints ?? false,
    ranking: definition.ranking ?? byScore,
    create,
    controls(game) {
      // An old revision may have had other controls.
      const old = game?.revision < newest && namedControlsOf(game);
      return old ? hostControls(id, old) : (declared ?? hostControls(id, parts.controls(game)));
    },
    size: typeof size === 'function' ? parts.size : () => size,
    draw(painter, state, view) {
      if (draw) draw.call(this, enrichPainter(painter, cartridge, view), state, view);
      else drawNotice(painter, cartridge.size(view), view.say(NO_DRAWING));
    },
    hud:
      parts.hud ??
      ((state, { game, tick }) => {
        const time = cartridge.ranking.unit === 'ticks' && formatTime(tick, game.tickRate);
        return statusHud(game.status(state), time);
      }),
    feedback(event, host, state, view) {
      feedback?.call(this, event, withSoundCheck(host), state, view);
    },
    soundLoops: soundLoops && ((state, view) => checkSoundLoops(id, soundLoops(state, view))),
    music: music && ((state, view) => checkMusic(id, music(state, view))),
    turn: parts.turn,
    progress: parts.progress,
    bot:
      bot &&
      ((game, pace) =>
        createBot(bot.call(cartridge, game, pace) as BotDefinition<State, unknown>, game)),
  };
  return cartridge as Cartridge<State, Event, never>;
}

function drawNotice(painter: Painter, { x = 0, y = 0, width, height }: Size, text: string): void {
  const style = { color: '#a0a9cf', align: 'center', size: width / 24 } as const;
  painter.text(text, x + width / 2, y + height / 2, style);
}

type SoundLoops = readonly (ZzfxParameters | Sample)[];

function checkSoundLoops(id: string, loops: SoundLoops): SoundLoops {
  if (Array.isArray(loops as unknown) && loops.length <= MAX_SOUND_LOOPS)
    return loops.map(checkOwnSound);
  throw new TypeError(
    `The "soundLoops" of ${id} must return a list of at most ${MAX_SOUND_LOOPS} sounds, such as [ENGINE] or [].`,
  );
}

function checkMusic(id: string, music: unknown): Sample | null {
  if (!music || isSample(music)) return (music || null) as Sample | null;
  throw new TypeError(
    `The "music" of ${id} must return an imported sound file or null, not ${quote(music)}.`,
  );
}

function capitalise(words: string): string {
  return words.replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** A status as a HUD: the scores, then each of the `stats`. A game against the clock may have no score. */
function statusHud({ scores, stats }: Status, time: string | false): HudValue[] {
  const score = scores.length === 1 ? (scores[0] ?? 0) : scores.join(' – ');
  const first = time ? { time, ...(score !== 0 && { score }) } : { score };
  return Object.entries({ ...first, ...stats }).map(([key, stat]) => ({
    label: LABELS[key] ?? capitalise(key),
    value: stat,
  }));
}
