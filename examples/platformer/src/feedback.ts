import type { Feedback, Sample } from '@arcade/loop/cartridge';
import type { Level } from './levels.ts';
import beacon from './sounds/beacon.mp3';
import bounce from './sounds/bounce.mp3';
import dusk from './sounds/dusk.ogg';
import firefly from './sounds/firefly.mp3';
import hurt from './sounds/hurt.mp3';
import jump from './sounds/jump.wav';
import land from './sounds/land.wav';
import lantern from './sounds/lantern.mp3';
import night from './sounds/night.ogg';
import stomp from './sounds/stomp.mp3';
import type { Event, State } from './state.ts';

const SOUNDS = { jump, land, firefly, stomp, bounce, lantern, hurt, beacon };
/** Fireflies climb this scale, in semitones. Its notes fit both tunes. */
const SCALE = [-5, -3, 0, 2, 4];

export function feedback({ type, x, y }: Event, host: Feedback, { camera, caught }: State): void {
  host.sound(SOUNDS[type], type === 'firefly' ? SCALE[(caught.length - 1) % SCALE.length] : 0);
  if (type === 'hurt') host.shake(0.6);
  if (type === 'hurt') host.burst(x - camera.x, y - 8 - camera.y, '#f57a2e');
  if (type === 'beacon') host.burst(x - camera.x, y - 32 - camera.y, '#ffe06a');
}

/** A map chooses its tune with the property `music`. The tune fades out for the beacon's fanfare. */
export function music({ cheering }: State, { map }: Level): Sample | null {
  if (cheering !== null) return null;
  return map.properties.music === 'night' ? night : dusk;
}
