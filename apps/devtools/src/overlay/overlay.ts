import type { RichPainter, Size } from '@arcade/loop/cartridge';
import { drawRigidWorld, type ShapePainter, type ShapeStyle } from '@arcade/physics/rigid';
import { areaSeenBy, CameraFinder } from './camera.ts';
import { findContacts, type ContactPoint } from './contacts.ts';
import { drawSweptWorld } from './draw-swept.ts';
import { findWorlds, hasWorlds, type Worlds } from './worlds.ts';

const CONTACT_COLOR = '#ff4d6d';
/** A bounce lasts one tick, so its mark fades over this many. */
const FADE_TICKS = 20;
const MAX_FADING_CONTACTS = 40;
/** In CSS pixels. */
const NORMAL_LENGTH = 14;

/** The game as it is on the screen. */
export interface Scene {
  state: unknown;
  tick: number;
  size: Size;
  draw(painter: RichPainter): void;
}

/** Draws the bodies and contacts of a state's physics worlds, on a canvas over the game. */
export class Overlay {
  readonly #context: CanvasRenderingContext2D;
  readonly #camera = new CameraFinder();
  #contacts: { tick: number; points: ContactPoint[] }[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#context = canvas.getContext('2d')!;
  }

  paint({ state, tick, size, draw }: Scene): void {
    const context = this.#context;
    context.reset();
    const worlds = findWorlds(state);
    if (!hasWorlds(worlds)) return;
    const camera = this.#camera.find(draw, size, worlds);
    const scale = context.canvas.width / size.width;
    context.scale(scale, scale);
    context.translate(camera.x - (size.x ?? 0), camera.y - (size.y ?? 0));
    context.rotate(camera.angle);
    context.scale(camera.scale, camera.scale);
    const pixel = devicePixelRatio / (scale * camera.scale);
    const painter = outlinePainter(context, pixel);
    for (const world of worlds.swept) drawSweptWorld(painter, world, areaSeenBy(camera, size));
    for (const world of worlds.rigid) drawRigidWorld(painter, world);
    this.#paintContacts(worlds, tick, pixel);
  }

  #paintContacts(worlds: Worlds, tick: number, pixel: number): void {
    const context = this.#context;
    const fading = this.#contacts.filter(
      (old) => old.tick < tick && tick - old.tick < FADE_TICKS && isBounce(worlds, old.points),
    );
    this.#contacts = [...fading, { tick, points: findContacts(worlds) }];
    context.strokeStyle = context.fillStyle = CONTACT_COLOR;
    context.lineWidth = 2 * pixel;
    for (const each of this.#contacts) {
      context.globalAlpha = 1 - (tick - each.tick) / FADE_TICKS;
      context.beginPath();
      for (const { x, y, nx, ny } of each.points) {
        context.fillRect(x - 3 * pixel, y - 3 * pixel, 6 * pixel, 6 * pixel);
        context.moveTo(x, y);
        context.lineTo(x + nx * NORMAL_LENGTH * pixel, y + ny * NORMAL_LENGTH * pixel);
      }
      context.stroke();
    }
  }
}

/** The contacts of characters and rigid bodies last, and would leave a smear. */
function isBounce({ swept }: Worlds, points: readonly ContactPoint[]): boolean {
  return points.length <= MAX_FADING_CONTACTS && swept.some(({ balls }) => balls.length > 0);
}

/** Paints each shape faintly, with a sharp edge, so that the game shows through. */
function outlinePainter(context: CanvasRenderingContext2D, pixel: number): ShapePainter {
  function paint(trace: () => void, { color, opacity = 1 }: ShapeStyle, thickness = 0): void {
    context.beginPath();
    trace();
    context.strokeStyle = context.fillStyle = color;
    context.globalAlpha = 0.2 * opacity;
    context.lineWidth = thickness;
    if (thickness > 0) context.stroke();
    else context.fill();
    context.globalAlpha = opacity;
    context.lineWidth = 1.5 * pixel;
    context.stroke();
  }
  function traceLines(points: readonly number[]): void {
    for (let at = 0; at < points.length; at += 2) context.lineTo(points[at]!, points[at + 1]!);
    context.closePath();
  }
  return {
    circle: (x, y, radius, style) => paint(() => context.arc(x, y, radius, 0, 2 * Math.PI), style),
    line: (x1, y1, x2, y2, style) =>
      paint(() => traceLines([x1, y1, x2, y2]), style, style.thickness),
    polygon: (points, style) => paint(() => traceLines(points), style),
  };
}
