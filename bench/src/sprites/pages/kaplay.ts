// KAPLAY's manual advises drawing many simple things directly, without game objects.
import kaplay from 'kaplay';
import { createSheet, createWorld, FRAMES, HEIGHT, step, WIDTH } from './scene.ts';

const k = kaplay({ width: WIDTH, height: HEIGHT, global: false, background: '#0b0d17' });
k.loadSprite('sheet', createSheet().toDataURL(), { sliceX: FRAMES });
const world = createWorld();

k.onUpdate(() => {
  step(world);
  k.setCamPos(world.camera.x + WIDTH / 2, world.camera.y + HEIGHT / 2);
});
k.onDraw(() => {
  for (const { x, y, angle, frame } of world.movers) {
    const pos = k.vec2(x, y);
    k.drawSprite({ sprite: 'sheet', frame, pos, angle: k.rad2deg(angle), anchor: 'center' });
  }
});
