import { clone } from '@arcade/loop';

/** A person cannot change keys much faster, so a route never needs a press on one exact tick. */
const TICKS_PER_MOVE = 10;
const MAX_MOVES_TRIED = 40_000;
const MOVES = [
  ...[1, 0, -1].flatMap((x) => [false, true].map((jump) => ({ move: { x, y: 0 }, jump }))),
  { move: { x: 0, y: 1 }, jump: false },
];

/** Searches for inputs that reach a goal with no fall. It first tries what is nearest to `target`. */
export function findRoute(game, start, target, isReached: (state) => boolean) {
  const open = [{ state: start, route: [], cost: 0 }];
  const seen = new Set();
  for (let tried = 0; open.length > 0 && tried < MAX_MOVES_TRIED; tried += MOVES.length) {
    const from = open.pop();
    for (const { move, jump } of MOVES) {
      const input = game.input({ move, jump });
      const state = clone(from.state);
      const route = [...from.route, input];
      for (let tick = 0; tick < TICKS_PER_MOVE; tick++) game.step(state, [input]);
      if (state.respawnIn > 0) continue;
      if (isReached(state)) return route.flatMap((each) => Array(TICKS_PER_MOVE).fill(each));
      const place = placeOf(state, jump);
      if (seen.has(place)) continue;
      seen.add(place);
      const cost =
        Math.hypot(target.x - state.hero.x, target.y - state.hero.y) + 1.5 * route.length;
      const at = open.findLastIndex((other) => other.cost >= cost) + 1;
      open.splice(at, 0, { state, route, cost });
    }
  }
  return undefined;
}

/** States that are this alike are tried only once. Near a raft, the time matters too. */
function placeOf({ hero, world, tick }, isJumpHeld: boolean) {
  const isNearRaft = world.boxes.slice(1).some(({ x }) => Math.abs(x - hero.x) < 200);
  const parts = [hero.x / 8, hero.y / 8, hero.vy / 3, isNearRaft ? (tick % 480) / 40 : 0];
  return [...parts.map(Math.round), hero.ticksInAir === 0, isJumpHeld].join();
}
