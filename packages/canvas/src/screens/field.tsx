import { createLoop } from '@arcade/loop';
import type { Cartridge, Size, View } from '@arcade/loop/cartridge';
import type { Showing } from '@arcade/shell';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { createDisplay, fitScale } from '../paint/display.ts';
import { createLead } from '../paint/motion.ts';
import type { Speaker } from '../speaker.ts';
import { createFigureWriter, Figures } from './hud.tsx';
import { useRefresh } from './refresh.ts';

/** What happens around each tick and frame. */
export interface Beat {
  beforeTick(): void;
  afterFrame(): void;
  onFault(error: unknown): void;
}

interface FieldProps {
  showing: Showing;
  view: View;
  speaker: Speaker;
  canvas: RefObject<HTMLCanvasElement | null>;
  beat: RefObject<Beat>;
  /** Goes into the cartridge's panel, or else under the field. */
  legend: ComponentChildren;
  legendRows: number;
}

/** The canvas with its HUD, as large as there is room for. It runs the frame loop. */
export function Field(props: FieldProps): VNode {
  const { showing, view, speaker, canvas, beat, legend, legendRows } = props;
  const room = useRef<HTMLDivElement>(null);
  const hud = useRef<HTMLDivElement>(null);
  const refresh = useRefresh();
  const { cartridge } = showing;
  const size = cartridge.size(view);

  useLayoutEffect(() => {
    const display = createDisplay(canvas.current!, showing, view, speaker);
    const writeFigures = createFigureWriter(hud.current!, showing, view, refresh);
    const usualSize = cartridge.size(withUsualLengths(cartridge, view));
    const lead = createLead();
    let density = 0;

    function fit(): void {
      const { clientWidth, clientHeight, style } = room.current!;
      density = devicePixelRatio;
      const width = clientWidth * density;
      const height = (clientHeight - (size.panel ? 0 : hud.current!.offsetHeight)) * density;
      // With the usual looks a game fills the room, so smaller cells give a smaller field.
      const scale = fitScale(size, ...roomFor(size, usualSize, width, height));
      display.resize(scale);
      style.setProperty('--unit', `${scale / density}px`);
      style.setProperty('--width', `${canvas.current!.width / density}px`);
      style.setProperty('--height', `${canvas.current!.height / density}px`);
      display.paint(1);
    }

    const guarded =
      <Argument,>(work: (argument: Argument) => void) =>
      (argument?: Argument): void => {
        try {
          work(argument as Argument);
        } catch (error) {
          loop.stop();
          beat.current.onFault(error);
        }
      };
    const loop = createLoop({
      tickRate: showing.game.tickRate,
      update: guarded(() => {
        beat.current.beforeTick();
        display.update();
      }),
      render: guarded((alpha: number) => {
        if (density !== devicePixelRatio) fit();
        display.paint(lead(alpha));
        writeFigures();
        beat.current.afterFrame();
      }),
    });
    const observer = new ResizeObserver(guarded(fit));
    observer.observe(room.current!);
    loop.start();
    guarded(fit)();
    return () => {
      loop.stop();
      observer.disconnect();
    };
  }, [showing, view]);

  const values = cartridge.hud(showing.state, view);
  // A panel's letters are as large as its rows allow.
  const rows = { '--figures': `${values.length}`, '--keys': `${legendRows}` };
  return (
    <div class="arcade-field" style={rows}>
      <div class="arcade-room" ref={room}>
        <div class="arcade-frame">
          <div ref={hud} class={size.panel ? 'arcade-panel' : 'arcade-bar'} style={place(size)}>
            <Figures values={values} />
            {size.panel && legend}
          </div>
          <canvas ref={canvas} role="img" aria-label={view.say(cartridge.title)} />
        </div>
      </div>
      {!size.panel && legend}
    </div>
  );
}

/** The view with each look that is a number, such as the size of a cell, at its default. */
function withUsualLengths({ looks }: Cartridge, view: View): View {
  const lengths = Object.entries(looks).filter(([, look]) => typeof look.default === 'number');
  const usual = Object.fromEntries(lengths.map(([name, look]) => [name, look.default]));
  return { ...view, looks: { ...view.looks, ...usual } };
}

function roomFor(size: Size, usual: Size, width: number, height: number): [number, number] {
  const scale = Math.min(width / usual.width, height / usual.height);
  return [Math.min(width, size.width * scale), Math.min(height, size.height * scale)];
}

/** The panel's place over the canvas. */
function place({ panel, x = 0, y = 0 }: Size): Record<string, string> {
  if (!panel) return {};
  const units = (length: number): string => `calc(var(--unit) * ${length})`;
  return {
    left: units(panel.x - x),
    top: units(panel.y - y),
    width: units(panel.width),
    height: units(panel.height),
  };
}
