import { createDisplay, prefersCalm, usePreferences } from '@arcade/canvas/parts';
import { createLoop } from '@arcade/loop';
import type { Cartridge, Painter, View } from '@arcade/loop/cartridge';
import { createRound, createView, type Round, type Taste } from '@arcade/shell';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useArcade } from '../arcade.ts';
import { changesFor } from '../storage/settings.ts';

/** A card opens this many seconds into its game, and begins another after that many. */
const HEAD_START = 12;
const LONGEST = 180;
/** Milliseconds of a frame that one card may spend on its head start. */
const HURRY = 2;
/** A card narrower than this many CSS pixels is one of many, and paints every other tick. */
const SMALL = 256;

/** A game that its bot plays, for as long as it is in sight. */
export function Preview({ cartridge }: { cartridge: Cartridge }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { language, colorBlind } = usePreferences();
  const looks = changesFor(useArcade().settings, cartridge, 'looks');
  useEffect(
    () => playInSight(canvas.current!, cartridge, { language, colorBlind, looks }),
    [cartridge, language, colorBlind, JSON.stringify(looks)],
  );
  return (
    <div class="preview">
      <canvas ref={canvas} width={0} height={0} />
    </div>
  );
}

function playInSight(canvas: HTMLCanvasElement, cartridge: Cartridge, taste: Taste): () => void {
  const room = canvas.parentElement!;
  let show: Show | undefined;
  const loop = createLoop({
    tickRate: cartridge.create().tickRate,
    update() {
      show ??= beginShow(canvas, cartridge, taste);
      if (!show.update()) show = undefined;
    },
    render: () => show?.paint(),
  });
  const sight = new IntersectionObserver((entries) => {
    if (entries.at(-1)?.isIntersecting) loop.start();
    else loop.stop();
  });
  const shape = new ResizeObserver(() => show?.fit());
  sight.observe(room);
  shape.observe(room);
  return () => {
    loop.stop();
    sight.disconnect();
    shape.disconnect();
  };
}

interface Show {
  /** Says whether the game goes on. */
  update(): boolean;
  paint(): void;
  fit(): void;
}

function beginShow(canvas: HTMLCanvasElement, cartridge: Cartridge, taste: Taste): Show {
  const round = createRound(cartridge, { bots: true });
  const view = createView(round, taste);
  const display = createDisplay(canvas, round, view);
  const { width, height } = cartridge.size(view);
  const { tickRate } = round.game;
  const calm = prefersCalm();
  let headStart = cartridge.bot ? HEAD_START * tickRate : 0;
  let rest = 2 * tickRate;
  let ticksAPaint = 1;
  let unpainted = 0;

  const isHurrying = (): boolean => round.tick < headStart && round.screen === 'playing';
  const paint = (): void => display.paint(1, (painter) => paintPanel(painter, round, view));

  function fit(): void {
    const { clientWidth, clientHeight } = canvas.parentElement!;
    // At a card's size, whole pixels of a coarse screen would turn fine work into stripes.
    const density = Math.max(2, devicePixelRatio);
    display.resize(Math.min(clientWidth / width, clientHeight / height) * density);
    ticksAPaint = clientWidth < SMALL ? 2 : 1;
    canvas.style.width = `${canvas.width / density}px`;
    paint();
  }

  round.play();
  fit();
  return {
    fit,
    paint() {
      if (isHurrying() || unpainted < ticksAPaint) return;
      unpainted = 0;
      paint();
    },
    update() {
      unpainted++;
      const end = performance.now() + HURRY;
      while (isHurrying() && performance.now() < end) round.update();
      if (isHurrying() || calm.matches) return true;
      headStart = 0;
      display.update();
      if (round.screen === 'over') rest--;
      return rest > 0 && round.tick < LONGEST * tickRate;
    },
  };
}

/** A card has no room for the real HUD, and an empty panel would look broken. */
function paintPanel(painter: Painter, round: Round, view: View): void {
  const { panel } = round.cartridge.size(view);
  if (!panel) return;
  const values = round.cartridge.hud(round.state, view).slice(0, 3);
  const row = Math.min(panel.width * 0.62, panel.height / values.length);
  values.forEach(({ label, value }, at) => {
    const y = panel.y + row * at;
    const name = view.say(label).toUpperCase();
    const letters = (text: string, most: number): number =>
      Math.min(row * most, (1.6 * panel.width) / text.length);
    painter.text(name, panel.x, y + row * 0.15, { color: '#7f89b5', size: letters(name, 0.24) });
    const style = { color: at === 0 ? '#ffd54f' : '#e9ecfa', size: letters(`${value}`, 0.42) };
    painter.text(`${value}`, panel.x, y + row * 0.55, style);
  });
}
