import type { Emit } from '@arcade/loop';
import { gridOf } from '@arcade/loop/assets';
import { defineRules, type NamedRules } from '@arcade/loop/cartridge';
import { addBox, addGrid, createWorld, type World } from '@arcade/physics';
import { cameraAt, followHero } from './camera.ts';
import { HERO_SIZE, heroAt, isInDanger, jump, move, run } from './hero.ts';
import type { Level } from './levels.ts';
import { controls, type Event, type Player, type Report, type State } from './state.ts';
import { bounceOnMushrooms, catchFireflies, driveRafts } from './things.ts';
import { isBitten, lightBeacon, lightLanterns, stompBeetles } from './things.ts';

const RESPAWN_TICKS = 36;
const CHEER_TICKS = 80;
const RECENT_TICKS = 30;
const NO_INPUT: Player = {
  move: { x: 0, y: 0 },
  jump: { held: false, pressed: false, released: false },
};

export function createRules(level: Level): NamedRules<State, Event, typeof controls> {
  return defineRules({
    controls,
    init: () => firstState(level),
    step(state, [player], emit: Emit<Event>) {
      const report = beginTick(state, emit);
      driveRafts(state, level);
      if (state.respawnIn > 0) respawn(state);
      else if (state.cheering === null) play(state, level, player, report);
      else cheer(state, level, report);
      followHero(state, level);
    },
    score: ({ caught }) => caught.length,
    outcome: ({ cheering }) => (cheering === CHEER_TICKS ? 'won' : null),
  });
}

function play(state: State, level: Level, player: Player, report: Report): void {
  run(state.hero, player);
  jump(state.hero, player, report);
  move(state, level, player, report);
  bounceOnMushrooms(state, level, report);
  stompBeetles(state, level, report);
  catchFireflies(state, level, report);
  lightLanterns(state, level, report);
  if (isInDanger(state, level) || isBitten(state, level)) hurt(state, report);
  else lightBeacon(state, level, report);
}

function hurt(state: State, report: Report): void {
  state.respawnIn = RESPAWN_TICKS;
  report('hurt', state.hero);
}

/** The hero moves halfway through the wait, so that the camera has time to get there. */
function respawn(state: State): void {
  if (--state.respawnIn === RESPAWN_TICKS / 2) state.hero = heroAt(state.checkpoint);
}

function cheer(state: State, level: Level, report: Report): void {
  state.cheering!++;
  run(state.hero, NO_INPUT);
  move(state, level, NO_INPUT, report);
}

function beginTick(state: State, emit: Emit<Event>): Report {
  const tick = ++state.tick;
  state.recent = state.recent.filter((event) => tick - event.tick < RECENT_TICKS);
  return (type, { x, y }) => {
    state.recent.push({ type, x, y, tick });
    emit({ type, x, y });
  };
}

function firstState(level: Level): State {
  const { x, y } = level.start;
  return {
    tick: 0,
    hero: heroAt(level.start),
    world: buildWorld(level),
    camera: cameraAt(level.start, level),
    checkpoint: { x, y },
    respawnIn: 0,
    lit: [],
    caught: [],
    chasedOff: [],
    recent: [],
    cheering: null,
  };
}

function buildWorld(level: Level): World {
  const world = createWorld();
  addGrid(world, gridOf(level.map, 'Ground'));
  addBox(world, { x: level.start.x, y: level.start.y - HERO_SIZE.height / 2, ...HERO_SIZE });
  return world;
}
