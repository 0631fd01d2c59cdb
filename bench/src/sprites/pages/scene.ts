// The scenes of the benchmark. Every engine moves them with this code, and only draws them its own way.

/** The bundler sets it. */
declare const SCENE: 'sprites' | 'map';

export const [WIDTH, HEIGHT, SIDE] = [1280, 720, 16];
/** The sheet has this many frames in a row. Sprites and tiles both come from it. */
export const FRAMES = 16;
export const [COLS, ROWS] = [200, 100];
export const PARTICLE_COLORS = ['#ffd54f', '#ff7043', '#ffffff'];
const PARTICLE_LIFE = 60;

export const hasMap = SCENE === 'map';
const [MOVERS, PARTICLES] = hasMap ? [500, 1000] : [10_000, 0];

/** The sheet has four balls, and then squares. */
export function createSheet(): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  const context = Object.assign(canvas, { width: FRAMES * SIDE, height: SIDE }).getContext('2d')!;
  for (let frame = 0; frame < FRAMES; frame++) {
    const isBall = frame < 4;
    context.fillStyle = `hsl(${frame * 67} 60% ${isBall ? 60 : 25}%)`;
    context.beginPath();
    context.roundRect(frame * SIDE, 0, SIDE, SIDE, isBall ? SIDE / 2 : 0);
    context.fill();
    context.fillStyle = '#0006';
    context.fillRect(frame * SIDE + 7, 2, 2, 6);
  }
  return canvas;
}

/** Three layers that are full, a third full and a tenth full. A cell is a frame, or 0 for none. */
export function createLayers(): number[][] {
  return (hasMap ? [1, 3, 10] : []).map((rarity) =>
    Array.from({ length: COLS * ROWS }, (_, at) => {
      const noise = Math.imul(at + rarity, 0x9e3779b1) >>> 12;
      return noise % rarity === 0 ? 4 + ((noise >> 8) % (FRAMES - 4)) : 0;
    }),
  );
}

interface Moving {
  x: number;
  y: number;
  vx: number;
  vy: number;
}

export interface World {
  tick: number;
  /** The top left corner of the screen. All that moves stays in sight. */
  camera: { x: number; y: number };
  movers: (Moving & { id: number; frame: number; angle: number; spin: number })[];
  particles: (Moving & { color: number; opacity: number })[];
}

export function createWorld(): World {
  const start = (at: number): Moving => ({
    x: ((at * 97.3) % (WIDTH - 2 * SIDE)) + SIDE,
    y: ((at * 61.7) % (HEIGHT - 2 * SIDE)) + SIDE,
    vx: (at % 7) - 3.25,
    vy: (at % 5) - 2.25,
  });
  return {
    tick: 0,
    camera: { x: 0, y: 0 },
    movers: Array.from({ length: MOVERS }, (_, id) => {
      const { x, y, vx, vy } = start(id);
      return {
        x,
        y,
        vx,
        vy,
        id,
        frame: (id * id + (id >> 2)) % 4,
        angle: id / 7,
        spin: ((id % 9) - 4.5) / 50,
      };
    }),
    particles: Array.from({ length: PARTICLES }, (_, at) => {
      const { x, y, vx, vy } = start(at);
      return { x, y, vx, vy, color: at % 3, opacity: ((at % PARTICLE_LIFE) + 1) / PARTICLE_LIFE };
    }),
  };
}

export function step(world: World): void {
  const { camera, movers, particles } = world;
  const phase = 1 - Math.cos(++world.tick / 400);
  camera.x = 600 * phase;
  camera.y = 300 * phase;
  for (const mover of movers) {
    mover.x += mover.vx;
    mover.y += mover.vy;
    mover.angle += mover.spin;
    if (mover.x < camera.x) mover.vx = Math.abs(mover.vx) + 0.1;
    else if (mover.x > camera.x + WIDTH) mover.vx = -Math.abs(mover.vx);
    if (mover.y < camera.y) mover.vy = Math.abs(mover.vy) + 0.1;
    else if (mover.y > camera.y + HEIGHT) mover.vy = -Math.abs(mover.vy);
  }
  for (let at = 0; at < particles.length; at++) {
    const particle = particles[at]!;
    particle.x += particle.vx;
    particle.y += particle.vy;
    if ((particle.opacity -= 1 / PARTICLE_LIFE) > 0) continue;
    particle.x = movers[at % movers.length]!.x;
    particle.y = movers[at % movers.length]!.y;
    particle.opacity = 1;
  }
}
