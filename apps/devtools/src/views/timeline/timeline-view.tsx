import { clamp } from '@arcade/loop/math';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { heldControls, inputLanes, type InputLane } from '../../session/lanes.ts';
import { markersOf } from '../../session/markers.ts';
import { Zoom, type Span } from '../../session/zoom.ts';
import { formatPath } from '../../state/path.ts';
import { shortNumber } from '../../state/preview.ts';
import { seriesColor } from '../../styles/colors.ts';
import { Icon } from '../icons.tsx';
import { useSession } from '../tools.ts';
import { Chart, chartInputs, HEIGHTS } from './chart.ts';

/** The tooltip names what lies within this share of the timeline's width. */
const HOVER_REACH = 0.003;
const KEY_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

export function TimelineView(): VNode {
  const session = useSession();
  const { run, stretch } = session;
  const [zoom] = useState(() => new Zoom());
  // A new run starts with all of it in view.
  useLayoutEffect(() => zoom.reset(), [run.inputs]);
  const canvas = useRef<HTMLCanvasElement>(null);
  /** Where the pointer is, from 0 to 1. */
  const hover = useRef<number>(undefined);
  /** A drag with Shift marks the ticks from the one where it began. */
  const drag = useRef<{ markFrom?: number }>(undefined);
  const [, redraw] = useState({});
  const ticks = run.inputs.length;
  // A loop fills the timeline while it runs.
  useLayoutEffect(() => {
    if (!session.isLooping) return;
    zoom.show(session.markedStart, stretch.end ?? ticks);
    return () => zoom.reset();
  }, [session.isLooping]);
  const span = zoom.spanFor(ticks, run.tick);
  const share = (run.tick - span.from) / span.length;
  const lanes = inputLanes(session.version);
  useLayoutEffect(
    () => new Chart(canvas.current!, session, span).draw(lanes),
    chartInputs(session, span),
  );

  function tickAt({ clientX }: MouseEvent): number {
    const { left, width } = canvas.current!.getBoundingClientRect();
    hover.current = clamp((clientX - left) / width, 0, 1);
    return clamp(Math.round(span.from + hover.current * span.length), 0, ticks);
  }

  function onPointerMove(event: PointerEvent): void {
    const tick = tickAt(event);
    if (!drag.current) return;
    session.seek(tick);
    const { markFrom = tick } = drag.current;
    if (markFrom === tick) return;
    stretch.markStart(Math.min(markFrom, tick));
    stretch.markEnd(Math.max(markFrom, tick));
  }

  function onPointerDown(event: PointerEvent): void {
    if (event.button !== 0) return;
    canvas.current!.setPointerCapture(event.pointerId);
    drag.current = event.shiftKey ? { markFrom: tickAt(event) } : {};
    onPointerMove(event);
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    const { deltaX, deltaY, shiftKey } = event;
    if (shiftKey || Math.abs(deltaX) > Math.abs(deltaY)) zoom.pan((deltaX || deltaY) / 1000);
    else zoom.scale(ticks, tickAt(event), Math.exp(clamp(deltaY, -200, 200) / 400));
  }

  function onPointerLeave(): void {
    hover.current = undefined;
    redraw({});
  }

  return (
    <div class="timeline">
      <LaneNames lanes={lanes} zoom={zoom} />
      <div
        class="track"
        role="slider"
        tabIndex={0}
        aria-label="Tick"
        aria-busy={run.playhead.target !== undefined}
        aria-valuemin={0}
        aria-valuemax={ticks}
        aria-valuenow={run.playhead.tick}
        {...{ onPointerDown, onPointerMove, onPointerLeave, onWheel }}
        onLostPointerCapture={() => (drag.current = undefined)}
        onKeyDown={({ code }) => KEY_STEPS[code] && session.stepBy(KEY_STEPS[code])}
      >
        <canvas ref={canvas} />
        <div class="playhead" hidden={share < 0 || share > 1} style={{ left: `${100 * share}%` }} />
        {hover.current !== undefined && !drag.current && (
          <Tooltip share={hover.current} span={span} />
        )}
      </div>
    </div>
  );
}

function LaneNames({ lanes, zoom }: { lanes: readonly InputLane[]; zoom: Zoom }): VNode {
  const { run } = useSession();
  const row = (height: number): Record<string, string> => ({ height: `${height}px` });
  return (
    <div class="lane-names">
      <div style={row(HEIGHTS.ruler)}>
        {zoom.isZoomed && <button onClick={() => zoom.reset()}>Show all</button>}
      </div>
      {[...lanes, { name: 'Events' }].map(({ name }) => (
        <div style={row(HEIGHTS.lane)}>
          <span>{name}</span>
        </div>
      ))}
      {run.plots.map(({ path, values }, index) => {
        const name = formatPath(path);
        const value = values.get(run.playhead.tick);
        return (
          <div style={row(HEIGHTS.plot)}>
            <span title={name} style={{ color: seriesColor(index) }}>
              {formatPath(path.slice(-2)).replace(/^state\.?/, '')}
              <br />
              <b>{Number.isNaN(value) ? '–' : shortNumber(value)}</b>
            </span>
            <button aria-label={`Remove the plot of ${name}`} onClick={() => run.togglePlot(path)}>
              <Icon name="close" />
            </button>
          </div>
        );
      })}
    </div>
  );
}

/** Names the inputs, events and markers under the pointer. */
function Tooltip({ share, span }: { share: number; span: Span }): VNode | null {
  const { run } = useSession();
  const { events, history } = run.timeline;
  const tick = Math.round(span.from + share * span.length);
  if (tick > run.inputs.length) return null;
  const reach = Math.floor(HOVER_REACH * span.length);
  let bits = 0;
  for (let near = tick - reach; near <= tick + reach; near++) bits |= events.bits.get(near);
  const markers = markersOf(run).filter((marker) => Math.abs(marker.tick - tick) <= reach);
  const notes = [...heldControls(history, tick), ...new Set(markers.map(({ text }) => text))];
  return (
    <div
      class="tooltip"
      style={{ left: `${100 * share}%`, translate: share < 0.6 ? '10px' : 'calc(-100% - 10px)' }}
    >
      <b>{tick}</b>
      {notes.map((note) => ` · ${note}`)}
      {events.kinds.map((kind, bit) =>
        (bits >>> bit) & 1 ? <span style={{ color: seriesColor(bit) }}> · {kind}</span> : null,
      )}
    </div>
  );
}
