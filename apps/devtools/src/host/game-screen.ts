import { attachLatches, createCanvasRenderer, fitScale } from '@arcade/canvas';
import type { CanvasRenderer, Devices, Speaker } from '@arcade/canvas';
import type { Latch } from '@arcade/loop';
import type { RichPainter, Size, View } from '@arcade/loop/cartridge';
import { createView, type Session } from '@arcade/shell';
import { Overlay } from '../overlay/overlay.ts';
import type { Timer } from '../timeline/meter.ts';
import { quietly } from '../timeline/quiet.ts';
import { validValues, type Values, type Version } from '../timeline/version.ts';

/** What a screen shows at this moment. */
export interface Shown extends Pick<
  Session,
  'state' | 'tick' | 'paused' | 'player' | 'names' | 'bots'
> {
  version: Version;
  /** Whether a later save has replaced this build. */
  isOutdated?: boolean;
  looks: Values;
  latches: readonly Latch[];
  /** Only one screen has it at a time. */
  speaker: Speaker | undefined;
  showsOverlay: boolean;
}

/** What lasts for as long as the build, the looks and the size stay the same. */
interface Parts {
  key: readonly unknown[];
  view: View;
  size: Size;
  renderer: CanvasRenderer;
  devices: Devices;
}

/** One picture of the game, with its overlay and its devices. It follows every change of the rules. */
export class GameScreen {
  /** It has the game's shape, fills its parent, and takes the game's keys. */
  readonly element = document.createElement('div');
  readonly #picture = document.createElement('div');
  readonly #overlayCanvas = document.createElement('canvas');
  readonly #overlay = new Overlay(this.#overlayCanvas);
  readonly #read: () => Shown;
  #shown: Shown;
  #parts: Parts | undefined;
  #tick = 0;
  #paintedTick = -1;
  #events: readonly unknown[] = [];
  #scale = 0;
  #overlaid: readonly unknown[] = [];
  hud: readonly { label: string; value: string }[] = [];

  constructor(read: () => Shown) {
    this.#read = read;
    this.#shown = read();
    Object.assign(this.element, { className: 'screen', tabIndex: 0, role: 'application' });
    this.element.ariaLabel = 'The game';
    this.#overlayCanvas.className = 'overlay';
    this.element.append(this.#picture, this.#overlayCanvas);
  }

  /** Call it before each tick. */
  pollDevices(): void {
    this.#parts?.devices.poll();
  }

  /** Plays the sounds and effects of the tick that was just played. Throws what the game throws. */
  update(events: readonly unknown[]): void {
    this.#events = events;
    this.#refresh().renderer.update();
  }

  /** Throws what the game's `draw` and `hud` throw. */
  paint(progress: number, timer?: Timer): void {
    const parts = this.#refresh();
    const { version, state, tick, paused, showsOverlay } = this.#shown;
    const { cartridge } = version.build;
    // The renderer may skip a frame of the same tick, which must not count as a quick one.
    const isNewTick = tick !== this.#paintedTick;
    this.#tick = this.#paintedTick = tick;
    this.#fit(parts);
    const paint = (): void => parts.renderer.paint(paused ? 1 : progress);
    if (timer && isNewTick) timer.time(paint);
    else paint();
    this.hud = cartridge
      .hud(state, parts.view)
      .map(({ label, value }) => ({ label: parts.view.say(label), value: String(value) }));

    this.#overlayCanvas.hidden = !showsOverlay;
    const overlaid = [showsOverlay, state, tick, parts, this.#scale];
    if (isSameList(overlaid, this.#overlaid)) return;
    this.#overlaid = overlaid;
    if (!showsOverlay) return;
    const draw = (painter: RichPainter): void => cartridge.draw(painter, state, parts.view);
    quietly(() => this.#overlay.paint({ state, tick, size: parts.size, draw }));
  }

  destroy(): void {
    this.#parts?.devices.detach();
    this.#parts?.renderer.destroy();
    this.#picture.replaceChildren();
    this.#parts = undefined;
  }

  #refresh(): Parts {
    const before = this.#shown;
    const shown = (this.#shown = this.#read());
    const { version, looks, speaker, latches } = shown;
    const key = [version.build, looks, speaker, ...latches];
    const parts = this.#parts;
    const isCurrent =
      parts &&
      isSameList(key, parts.key) &&
      (version === before.version || this.#hasSameShape(parts, before.version));
    if (isCurrent) return parts;
    this.destroy();
    return (this.#parts = this.#createParts(key));
  }

  /** An option can change the size and the controls. */
  #hasSameShape({ size, view }: Parts, before: Version): boolean {
    const { cartridge } = before.build;
    const old = [size, cartridge.controls(before.game)];
    const now = [cartridge.size(view), cartridge.controls(view.game)];
    return JSON.stringify(old) === JSON.stringify(now);
  }

  #createParts(key: readonly unknown[]): Parts {
    const { version, isOutdated, looks, latches, speaker } = this.#shown;
    const { cartridge } = version.build;
    const session = sessionOf(
      () => this.#shown,
      () => this.#tick,
      () => {
        this.#tick = this.#shown.tick;
        return this.#events;
      },
    );
    const view = createView(session, {
      language: 'en',
      looks: validValues(looks, cartridge.looks),
    });
    const size = cartridge.size(view);
    // A scrub may pass many saves. A canvas of our own keeps each from starting WebGL.
    const target = isOutdated
      ? this.#picture.appendChild(document.createElement('canvas'))
      : this.#picture;
    const renderer = createCanvasRenderer(target, session, view, { speaker });
    this.#scale = 0;
    return { key, view, size, renderer, devices: attachLatches(this.element, session, latches) };
  }

  #fit({ size, renderer }: Parts): void {
    const { clientWidth = 0, clientHeight = 0 } = this.element.parentElement ?? {};
    const scale = fitScale(size, devicePixelRatio * clientWidth, devicePixelRatio * clientHeight);
    if (scale === this.#scale) return;
    this.#scale = scale;
    const [width, height] = [Math.round(size.width * scale), Math.round(size.height * scale)];
    Object.assign(this.#overlayCanvas, { width, height });
    this.element.style.width = `${width / devicePixelRatio}px`;
    this.element.style.height = `${height / devicePixelRatio}px`;
    renderer.resize(scale);
  }
}

/** The renderer expects the tick to rise during `update`, but here the tick was played before. */
function sessionOf(shown: () => Shown, tick: () => number, update: Session['update']): Session {
  return {
    cartridge: shown().version.build.cartridge,
    hints: false,
    update,
    get tick() {
      return tick();
    },
    get game() {
      return shown().version.game;
    },
    get state() {
      return shown().state;
    },
    get paused() {
      return shown().paused;
    },
    get player() {
      return shown().player;
    },
    get names() {
      return shown().names;
    },
    get bots() {
      return shown().bots;
    },
  };
}

function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((item, at) => item === other[at]);
}
