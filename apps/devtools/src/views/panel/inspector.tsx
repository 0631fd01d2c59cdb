import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { heldControls } from '../../session/lanes.ts';
import { formatPath, isTree } from '../../state/path.ts';
import { preview, shortNumber } from '../../state/preview.ts';
import { hasChanged, treeRows, type Row } from '../../state/tree-rows.ts';
import { seriesColor } from '../../styles/colors.ts';
import { Icon } from '../icons.tsx';
import { useSession, useTools } from '../tools.ts';

const ROW_HEIGHT = 22;
/** At first, the objects at the top of the state are open if they have at most this many fields. */
const SMALL_OBJECT = 8;

/** The state as a tree. Only the rows on the screen are compared and drawn. */
export function Inspector({ opened }: { opened: Map<string, boolean> }): VNode {
  const { state, previous } = useSession().run.playhead;
  const [scrolled, setScrolled] = useState(0);
  const rows = treeRows(state, previous ?? state, (row) => opened.get(row.id) ?? isSmall(row));
  const first = Math.floor(scrolled / ROW_HEIGHT);
  const visible = rows.slice(first, first + Math.ceil(innerHeight / ROW_HEIGHT));
  return (
    <div class="inspector">
      <div class="tree" onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}>
        <div class="rows" style={{ height: `${rows.length * ROW_HEIGHT}px` }}>
          {visible.map((row, at) => (
            <TreeRow
              key={row.id}
              row={row}
              top={(first + at) * ROW_HEIGHT}
              toggle={() => opened.set(row.id, !row.isOpen)}
            />
          ))}
        </div>
      </div>
      <TickDetails />
    </div>
  );
}

function isSmall({ depth, value }: Row): boolean {
  return (
    depth === 0 && !Array.isArray(value) && Object.keys(value as object).length <= SMALL_OBJECT
  );
}

function TreeRow({ row, top, toggle }: { row: Row; top: number; toggle(): void }): VNode {
  const { id, label, depth, value, before, range, canOpen, isOpen } = row;
  const isChanged = !isOpen && hasChanged(row);
  return (
    <div
      class={isChanged ? 'row changed' : 'row'}
      data-path={id}
      style={{ top: `${top}px`, '--depth': String(depth) }}
    >
      {canOpen ? (
        <button class="key" aria-expanded={isOpen} onClick={toggle}>
          {label}
        </button>
      ) : (
        <span class="key">{label}</span>
      )}
      {isTree(value) ? (
        <span class="value" onClick={toggle}>
          {!range && !isOpen && preview(value)}
        </span>
      ) : (
        <Value row={row} />
      )}
      {isChanged && !isTree(value) && before !== undefined && (
        <span class="before">
          was {typeof before === 'number' ? shortNumber(before) : preview(before)}
        </span>
      )}
      {['number', 'boolean'].includes(typeof value) && <PlotButton row={row} />}
    </div>
  );
}

function Value({ row: { id, path, value } }: { row: Row }): VNode {
  const { workspace, stage } = useTools();
  const session = useSession();
  const [typed, setTyped] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, [typed === undefined]);

  if (typed === undefined) {
    return (
      <button
        class="value"
        title={`${preview(value)}\nClick to edit`}
        onClick={() => setTyped(String(value))}
      >
        {typeof value === 'number' ? shortNumber(value) : preview(value)}
      </button>
    );
  }
  const parsed = readLike(value, typed);
  function onKeyDown({ key }: KeyboardEvent): void {
    const isAccepted = key === 'Enter' && parsed !== undefined;
    if (isAccepted && parsed !== value)
      workspace.attempt(() => session.edit({ path, value: parsed }));
    if (isAccepted || key === 'Escape') stage.focus();
  }
  return (
    <input
      ref={input}
      type="text"
      aria-label={id}
      aria-invalid={parsed === undefined}
      value={typed}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={onKeyDown}
      onBlur={() => setTyped(undefined)}
    />
  );
}

/** What was typed, as a value of the same type. */
function readLike(old: unknown, typed: string): unknown {
  if (typeof old === 'string') return typed;
  const text = typed.trim().toLowerCase();
  const number = text === '' ? NaN : Number(text);
  if (Number.isFinite(number)) return typeof old === 'boolean' ? undefined : number + 0;
  if (typeof old !== 'number' && (text === 'true' || text === 'false')) return text === 'true';
  return text === 'null' && old === null ? null : undefined;
}

function PlotButton({ row: { id, path } }: { row: Row }): VNode {
  const { run } = useSession();
  const index = run.plots.findIndex((plot) => formatPath(plot.path) === id);
  return (
    <button
      class="plot"
      title="Plot over time"
      aria-label={`Plot ${id}`}
      aria-pressed={index >= 0}
      style={{ color: index >= 0 ? seriesColor(index) : '' }}
      onClick={() => run.togglePlot(path)}
    >
      <Icon name="plot" />
    </button>
  );
}

function TickDetails(): VNode {
  const { run } = useSession();
  const { tick, events } = run.playhead;
  const shownEvents = events.slice(0, 20).map(preview);
  return (
    <dl class="tick-details">
      <dt>Input</dt>
      <dd>{heldControls(run.timeline.history, tick).join(' · ') || '–'}</dd>
      <dt>Events</dt>
      <dd title={shownEvents.join('\n')}>{shownEvents.join(' ') || '–'}</dd>
    </dl>
  );
}
