import { createLoop } from '@arcade/loop';
import type { Cartridge, Size, View } from '@arcade/loop/cartridge';
import type { Session } from '@arcade/shell';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Speaker } from '../audio/speaker.ts';
import { createFrameProgress } from '../renderer/frame-progress.ts';
import { createCanvasRenderer, fitScale } from '../renderer/canvas-renderer.ts';
import { startCustomRenderer, type CustomRenderer } from '../renderer/custom-renderer.ts';
import { useConfig } from './config.ts';
import { createHud, HudValues } from './hud.tsx';
import { usePolled } from './use-polled.ts';

/** What happens around each tick and frame. */
export interface LoopCallbacks {
  beforeTick(): void;
  afterTick(events: readonly unknown[]): void;
  afterFrame(): void;
  onError(error: unknown): void;
}

interface GameCanvasProps {
  session: Session;
  view: View;
  speaker: Speaker;
  /** The element that holds the canvas, or a custom renderer. */
  surface: RefObject<HTMLElement | null>;
  isTurned: boolean;
  callbacks: RefObject<LoopCallbacks>;
  /** The key legend goes into the cartridge's panel. Without a panel it goes under the canvas. */
  legend: ComponentChildren;
  legendRows: number;
}

/** The canvas and its HUD, as large as the space allows. This component runs the frame loop. */
export function GameCanvas(props: GameCanvasProps): VNode {
  const { session, view, speaker, surface, isTurned, callbacks, legend, legendRows } = props;
  const config = useConfig();
  const createCustom = useMemo(() => config.renderer, []);
  const custom = useRef<CustomRenderer>(undefined);
  const space = useRef<HTMLDivElement>(null);
  const hudElement = useRef<HTMLDivElement>(null);
  const hud = useMemo(() => createHud(session, view), [session, view]);
  const pollHudRows = usePolled(hud, ['rows']);
  const { cartridge } = session;
  const size = cartridge.size(view);

  useLayoutEffect(() => {
    custom.current = createCustom && startCustomRenderer(surface.current!, createCustom);
    return custom.current?.destroy;
  }, []);

  useLayoutEffect(() => {
    const renderer =
      custom.current?.adapt(session, view, speaker) ??
      createCanvasRenderer(surface.current!, session, view, { speaker, isTurned });
    const defaultSize = cartridge.size(withDefaultLengths(cartridge, view));
    const progressOf = createFrameProgress();
    let pixelRatio = 0;

    function fit(): void {
      const { clientWidth, clientHeight, style } = space.current!;
      pixelRatio = devicePixelRatio;
      const width = clientWidth * pixelRatio;
      const barHeight = size.panel ? 0 : (hudElement.current?.offsetHeight ?? 0);
      const height = (clientHeight - barHeight) * pixelRatio;
      const [along, across] = isTurned ? [height, width] : [width, height];
      // With its default looks a game fills the space, so smaller cells give a smaller canvas.
      const scale = fitScale(size, ...spaceFor(size, defaultSize, along, across));
      const cssLength = (units: number): string =>
        `${Math.max(1, Math.round(units * scale)) / pixelRatio}px`;
      renderer.resize(scale);
      style.setProperty('--unit', `${scale / pixelRatio}px`);
      style.setProperty('--width', cssLength(size.width));
      style.setProperty('--height', cssLength(size.height));
      renderer.paint(1);
    }

    const stopOnError =
      <Argument,>(work: (argument: Argument) => void) =>
      (argument?: Argument): void => {
        try {
          work(argument as Argument);
        } catch (error) {
          loop.stop();
          observer.disconnect();
          callbacks.current.onError(error);
        }
      };
    const loop = createLoop({
      tickRate: session.game.tickRate,
      update: stopOnError(() => {
        callbacks.current.beforeTick();
        callbacks.current.afterTick(renderer.update());
      }),
      render: stopOnError((alpha: number) => {
        if (pixelRatio !== devicePixelRatio) fit();
        renderer.paint(progressOf(alpha));
        hud.poll();
        pollHudRows();
        callbacks.current.afterFrame();
      }),
    });
    const observer = new ResizeObserver(stopOnError(fit));
    observer.observe(space.current!);
    loop.start();
    stopOnError(fit)();
    return () => {
      loop.stop();
      observer.disconnect();
      renderer.destroy();
    };
  }, [session, view, isTurned, config.hud]);

  const showsHud = config.hud !== false;
  const values = hud.rows;
  // The CSS makes a panel's font as large as this number of rows allows.
  const rows = { '--hud-rows': `${values.length}`, '--legend-rows': `${legendRows}` };
  return (
    <div class="arcade-canvas-column" style={rows}>
      <div class="arcade-canvas-space" ref={space}>
        <div class="arcade-canvas-box" data-turned={isTurned || undefined}>
          {showsHud && (
            <div
              ref={hudElement}
              class={size.panel ? 'arcade-hud-panel' : 'arcade-hud-bar'}
              style={panelPosition(size)}
            >
              <HudValues values={values} />
              {size.panel && legend}
            </div>
          )}
          <div
            ref={surface as never}
            class="arcade-surface"
            role="img"
            aria-label={view.say(cartridge.title)}
          />
        </div>
      </div>
      {showsHud && !size.panel && legend}
    </div>
  );
}

/** The view with each look that is a number, such as the size of a cell, at its default. */
function withDefaultLengths({ looks }: Cartridge, view: View): View {
  const lengths = Object.entries(looks).filter(([, look]) => typeof look.default === 'number');
  const defaults = Object.fromEntries(lengths.map(([name, look]) => [name, look.default]));
  return { ...view, looks: { ...view.looks, ...defaults } };
}

/** The part of the space that a game takes, if it would fill the space at its default size. */
function spaceFor(size: Size, defaultSize: Size, width: number, height: number): [number, number] {
  const scale = Math.min(width / defaultSize.width, height / defaultSize.height);
  return [Math.min(width, size.width * scale), Math.min(height, size.height * scale)];
}

/** The position of the HUD panel over the canvas, as CSS. */
function panelPosition({ panel, x = 0, y = 0 }: Size): Record<string, string> {
  if (!panel) return {};
  const units = (length: number): string => `calc(var(--unit) * ${length})`;
  return {
    left: units(panel.x - x),
    top: units(panel.y - y),
    width: units(panel.width),
    height: units(panel.height),
  };
}
