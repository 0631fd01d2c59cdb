import { ArcadePhysics } from 'arcade-physics';
import { figure, printTable, race, verdict, type Contender } from '../measure.ts';
import { cartridgeOf, MINUTE, record } from '../replay/record.ts';
import { FRAME, phaser, RATE } from './rivals.ts';
import { breakout, RADIUS, WALL_COUNT } from './scenes.ts';
import { contender, warmedUp } from './speed.ts';

const TARGET = 2;

/** Whole games of the `breakout` cartridge, from the inputs of its bot. */
function ourGame(): Contender {
  const games = [1, 2, 3].map((seed) => record(cartridgeOf('breakout'), seed, 3 * MINUTE));
  const run = (): number => {
    for (const { game, seed, inputs } of games) {
      const state = game.init(seed);
      for (let tick = 0; tick < inputs.length; tick++) game.step(state, inputs[tick]!);
    }
    return games.reduce((sum, { inputs }) => sum + inputs.length, 0);
  };
  return { name: 'A whole tick of `breakout`', run };
}

/** A paddle that follows the ball and aims it, and bricks that break and come back. */
function phaserGame(): Contender {
  const { width, height, boxes } = breakout();
  const { world, add } = new ArcadePhysics({ width, height, gravity: { x: 0, y: 0 } });
  world.useTree = false;
  const bricks = boxes
    .slice(WALL_COUNT)
    .map((box) => add.staticBody(box.x - 40, box.y - 12, box.width, box.height));
  const paddle = add.body(190, 593, 100, 14).setImmovable(true);
  const ball = add.body(240, 400, 2 * RADIUS, 2 * RADIUS).setBounce(1, 1);
  ball.setVelocity(4.5 * RATE, -4.5 * RATE).collideWorldBounds = true;
  const area = { minX: 0, minY: 0, maxX: 0, maxY: 0 };
  const tree = world.staticTree as unknown as { search: (within: typeof area) => typeof bricks };
  let left = bricks.length;
  const tick = (): void => {
    paddle.x = ball.x - 50 + 30 * Math.sign(ball.velocity.x);
    world.update(0, FRAME);
    area.minX = ball.left;
    area.minY = ball.top;
    area.maxX = ball.right;
    area.maxY = ball.bottom;
    for (const brick of tree.search(area)) {
      if (!world.separate(ball, brick, undefined, undefined, false, true)) continue;
      world.disableBody(brick);
      if (--left > 0) continue;
      for (const each of bricks) world.add(each);
      left = bricks.length;
    }
    if (world.separate(ball, paddle, undefined, undefined, false, true)) {
      ball.setVelocityX(9 * (ball.center.x - paddle.center.x) + left);
    }
    world.postUpdate();
  };
  const run = (): number => {
    for (let ticks = 0; ticks < 1000; ticks++) tick();
    return 1000;
  };
  return { name: 'arcade-physics, with a paddle and bricks that break', run };
}

export function printBreakout(): void {
  const title = 'arcade-physics, a bare step with 1 ball and 30 bricks';
  const timed = { title, scene: breakout(), warmUpSteps: 5000, batch: 500 };
  const contenders = [ourGame(), contender(warmedUp(phaser, timed), timed), phaserGame()];
  const rates = race(contenders);
  const [own = NaN, bare = NaN] = rates;
  printTable('Breakout as a game', [
    ['Work', 'µs a tick', 'Ours is'],
    ...contenders.map(({ name }, at) => [
      name,
      figure(1e6 / rates[at]!),
      at === 0 ? '' : `${figure(own / rates[at]!)}×`,
    ]),
  ]);
  console.log(`\nTarget ${TARGET}× the bare step: ${verdict(own / bare >= TARGET)}`);
}
