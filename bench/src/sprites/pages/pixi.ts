// Plain sprites, a tile map from @pixi/tilemap, and a ParticleContainer. The camera moves a render group.
import { CompositeTilemap } from '@pixi/tilemap';
import {
  Application,
  Container,
  Particle,
  ParticleContainer,
  Rectangle,
  Sprite,
  Texture,
} from 'pixi.js';
import { COLS, createLayers, createSheet, createWorld, FRAMES, hasMap, HEIGHT } from './scene.ts';
import { PARTICLE_COLORS, SIDE, step, WIDTH } from './scene.ts';

const app = new Application();
await app.init({ width: WIDTH, height: HEIGHT, background: '#0b0d17', preference: 'webgl' });
document.body.append(app.canvas);
const { source } = Texture.from(createSheet());
source.scaleMode = 'nearest';
const frames = Array.from(
  { length: FRAMES },
  (_, at) => new Texture({ source, frame: new Rectangle(at * SIDE, 0, SIDE, SIDE) }),
);

const world = createWorld();
const scene = app.stage.addChild(new Container({ isRenderGroup: true }));
for (const cells of createLayers()) {
  const layer = scene.addChild(new CompositeTilemap());
  cells.forEach((cell, at) => {
    if (cell) layer.tile(frames[cell]!, (at % COLS) * SIDE, Math.floor(at / COLS) * SIDE);
  });
}
const sprites = world.movers.map(({ frame }) =>
  scene.addChild(new Sprite({ texture: frames[frame]!, anchor: 0.5 })),
);
const look = { texture: Texture.WHITE, scaleX: 4, scaleY: 4, anchorX: 0.5, anchorY: 0.5 };
const dust = world.particles.map(
  ({ color }) => new Particle({ ...look, tint: PARTICLE_COLORS[color]! }),
);
if (hasMap) {
  const dynamicProperties = { position: true, color: true };
  scene.addChild(new ParticleContainer({ dynamicProperties })).addParticle(...dust);
}

app.ticker.add(() => {
  step(world);
  const { camera, movers, particles } = world;
  scene.position.set(-camera.x, -camera.y);
  for (let at = 0; at < movers.length; at++) {
    const mover = movers[at]!;
    sprites[at]!.position.set(mover.x, mover.y);
    sprites[at]!.rotation = mover.angle;
  }
  for (let at = 0; at < particles.length; at++) {
    const particle = particles[at]!;
    dust[at]!.x = particle.x;
    dust[at]!.y = particle.y;
    dust[at]!.alpha = particle.opacity;
  }
});
