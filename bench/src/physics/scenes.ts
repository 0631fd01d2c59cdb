import { createRandom, randomFraction, shuffle, type Random } from '@arcade/loop';

/** In pixels, and pixels a step. */
export interface BallState {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

/** By its centre and size. */
export interface Block {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Balls of one radius among boxes that never move, in a room from (0, 0). */
export interface Scene {
  width: number;
  height: number;
  balls: BallState[];
  /** The first four are the walls of the room, if it has a size. */
  boxes: Block[];
  ballsCollide: boolean;
  /** Without this the balls are lossless, and have no gravity. */
  heap?: { gravity: number; restitution: number };
}

/** A scene as an engine plays it. */
export interface Simulation {
  step: () => void;
  balls: () => BallState[];
}

export interface Engine {
  name: string;
  /** With `swept`, it turns on what it has against tunnelling, whatever that costs. */
  load: (scene: Scene, swept?: boolean) => Simulation;
}

export const RADIUS = 6;
export const WALL_COUNT = 4;
const WALL = 10;

/** The side of the square that each ball or box has to itself at the start. */
const PLOT = 40;

export function room(width: number, height: number): Scene {
  const boxes = [
    { x: width / 2, y: -WALL / 2, width: width + 2 * WALL, height: WALL },
    { x: width / 2, y: height + WALL / 2, width: width + 2 * WALL, height: WALL },
    { x: -WALL / 2, y: height / 2, width: WALL, height },
    { x: width + WALL / 2, y: height / 2, width: WALL, height },
  ];
  return { width, height, boxes, balls: [], ballsCollide: false };
}

/** One ball under 5 rows of 6 bricks, which do not break. */
export function breakout(): Scene {
  const scene = room(480, 640);
  for (let brick = 0; brick < 30; brick++) {
    const x = 40 + 80 * (brick % 6);
    scene.boxes.push({ x, y: 72 + 24 * Math.floor(brick / 6), width: 80, height: 24 });
  }
  scene.balls.push({ x: 240, y: 400, vx: 3.1, vy: -3.9 });
  return scene;
}

/** Balls at 4 pixels a step and boxes of 20 × 20, scattered over twice as many plots. */
export function field(balls: number, boxes: number): Scene {
  const random = createRandom(1);
  const side = Math.ceil(Math.sqrt(2 * (balls + boxes)));
  const scene = room(side * PLOT, side * PLOT);
  const plots = Array.from({ length: side * side }, (_, plot) => plot);
  shuffle(random, plots);
  plots.slice(0, balls + boxes).forEach((plot, at) => {
    const x = ((plot % side) + 0.3 + 0.4 * randomFraction(random)) * PLOT;
    const y = (Math.floor(plot / side) + 0.3 + 0.4 * randomFraction(random)) * PLOT;
    if (at < balls) scene.balls.push({ x, y, ...heading(random, 4) });
    else scene.boxes.push({ x, y, width: 20, height: 20 });
  });
  return scene;
}

/** A ball at 4 pixels a step and a box of 30 × 16 in each square of 80. */
export function sparseField(count: number): Scene {
  const random = createRandom(5);
  const side = Math.ceil(Math.sqrt(count));
  const scene = room(side * 2 * PLOT, side * 2 * PLOT);
  for (let square = 0; square < count; square++) {
    const left = (square % side) * 2 * PLOT;
    const top = Math.floor(square / side) * 2 * PLOT;
    const x = left + 20 + 40 * randomFraction(random);
    scene.boxes.push({ x, y: top + 10 + 20 * randomFraction(random), width: 30, height: 16 });
    scene.balls.push({ x: left + PLOT, y: top + 60, ...heading(random, 4) });
  }
  shuffle(random, scene.balls);
  return scene;
}

/** Balls that hang in a loose square, 50 pixels above the floor of a room as wide as they are. */
export function heap(balls: number): Scene {
  const random = createRandom(6);
  const side = Math.ceil(Math.sqrt(balls));
  const pitch = 2.5 * RADIUS;
  const scene = { ...room(side * pitch, side * pitch + 50), ballsCollide: true };
  const jitter = (): number => 0.4 * RADIUS * (randomFraction(random) - 0.5);
  for (let at = 0; at < balls; at++) {
    const x = ((at % side) + 0.5) * pitch + jitter();
    scene.balls.push({ x, y: (Math.floor(at / side) + 0.5) * pitch + jitter(), vx: 0, vy: 0 });
  }
  return { ...scene, heap: { gravity: 0.3, restitution: 0.5 } };
}

/** Balls that hit each other, start at 2 pixels a step, and cover an eighth of the room. */
export function gas(balls: number): Scene {
  const random = createRandom(2);
  const side = Math.ceil(Math.sqrt(balls));
  const pitch = 5 * RADIUS;
  const scene = { ...room(side * pitch, side * pitch), ballsCollide: true };
  for (let at = 0; at < balls; at++) {
    const x = ((at % side) + 0.5) * pitch;
    scene.balls.push({ x, y: (Math.floor(at / side) + 0.5) * pitch, ...heading(random, 2) });
  }
  // Otherwise neighbours in space would be neighbours in memory, as they never are in a long game.
  shuffle(random, scene.balls);
  return scene;
}

export function heading(random: Random, speed: number): { vx: number; vy: number } {
  const angle = randomFraction(random) * 2 * Math.PI;
  return { vx: speed * Math.cos(angle), vy: speed * Math.sin(angle) };
}
