import type { Cartridge, Level } from '@arcade/loop/cartridge';
import { commandForKey, formatResult, labels, levelLabels } from '@arcade/shell';
import type { Command, LevelState } from '@arcade/shell';
import { createRef, type RefObject, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import css from '../../styles/levels.css?inline';
import { useConfig, useSay } from '../config.ts';
import { Icon } from '../icons.tsx';
import { Button } from '../overlay.tsx';
import type { ScreenParts } from './add-on.ts';

export const BACK = { en: 'Back', es: 'Volver' };
export const BACK_KEYS = ['Escape', 'Backspace'];

const EYE_ICON = 'M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 0 5a2.5 2.5 0 1 0 0-5';
const LOCK_ICON = 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3';
const CHECK_ICON = 'M5 12.5l4.5 4.5L19 7.5';

interface MenuConfig {
  cartridge: Cartridge;
  levels: readonly LevelState[];
  /** The level of the round behind the menu. */
  current: LevelState | undefined;
  choose(level: Level): void;
  watch(replay: string): void;
  close(): void;
}

/** The list of levels. Up and down go to another level, and right to the replay of its best result. */
export function levelMenu(config: MenuConfig): ScreenParts {
  const root = createRef<HTMLDivElement>();
  const command = (keys: string[], run: () => void): Command => {
    return { id: 'menu', keys, label: '', repeats: true, isAvailable: () => true, run };
  };
  const move = (rows: number, column: number) => (): void =>
    void (root.current && moveFocus(root.current, rows, column));
  const commands = [
    command(['ArrowUp'], move(-1, 0)),
    command(['ArrowDown'], move(1, 0)),
    command(['ArrowLeft'], move(0, 0)),
    command(['ArrowRight'], move(0, 1)),
    { ...command([...BACK_KEYS, 'KeyN'], config.close), repeats: false },
  ];
  return { commands, menu: <LevelMenu {...{ ...config, root, commands }} /> };
}

function moveFocus(menu: Element, by: number, column: number): void {
  const rows = [...menu.querySelectorAll('li, footer')]
    .map((row) => [...row.querySelectorAll<HTMLElement>('button:enabled')])
    .filter((buttons) => buttons.length > 0);
  const at = rows.findIndex((buttons) => buttons.some((button) => button.matches(':focus')));
  const row = rows.at(at < 0 ? 0 : (at + by) % rows.length)!;
  (row[column] ?? row[0]!).focus({ focusVisible: true } as FocusOptions);
}

interface LevelMenuProps extends MenuConfig {
  root: RefObject<HTMLDivElement | null>;
  commands: readonly Command[];
}

function LevelMenu(props: LevelMenuProps): VNode {
  const { cartridge, levels, current, root, commands } = props;
  const say = useSay();
  const hasStyles = useConfig().styles !== false;
  useLayoutEffect(() => {
    const menu = root.current!;
    const game = menu.closest<HTMLElement>('.arcade-game')!;
    const first = menu.querySelector<HTMLElement>('[aria-current=true]:enabled, footer button')!;
    first.focus();
    // The focus must not go with the menu's buttons, or the game would get no more keys.
    return () => void (menu.matches(':focus-within') && game.focus({ preventScroll: true }));
  }, []);

  /** The game would keep the arrows that it steers with. */
  function onKeyDown(event: KeyboardEvent): void {
    const command =
      event.code.startsWith('Arrow') && !event.altKey && commandForKey(commands, event.code);
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command.run();
  }

  function row(level: LevelState): VNode {
    const { name, number, title, open, won, best } = level;
    const watchLabel = `${say(labels.watch)}: ${say(title)}`;
    return (
      <li key={name}>
        <button
          type="button"
          class="arcade-button arcade-level"
          aria-current={name === current?.name}
          disabled={!open}
          onClick={() => props.choose(level)}
        >
          <b data-won={won || undefined}>{number}</b>
          <span>{say(title)}</span>
          {best && <data>{formatResult(best, cartridge)}</data>}
          {(won || !open) && <Icon path={won ? CHECK_ICON : LOCK_ICON} />}
          <span class="arcade-visually-hidden">
            {won ? say(levelLabels.won) : !open && say(levelLabels.locked)}
          </span>
        </button>
        {best && (
          <button
            type="button"
            class="arcade-button"
            title={watchLabel}
            aria-label={watchLabel}
            onClick={() => props.watch(best.replay)}
          >
            <Icon path={EYE_ICON} />
          </button>
        )}
      </li>
    );
  }

  return (
    <div class="arcade-overlay arcade-level-menu" ref={root} onKeyDown={onKeyDown}>
      {hasStyles && <style>{css}</style>}
      <div class="arcade-card" role="dialog" aria-label={say(levelLabels.levels)}>
        <h2>
          {say(levelLabels.levels)}
          <small>{`${levels.filter(({ won }) => won).length}/${levels.length}`}</small>
        </h2>
        <ol class="arcade-actions">{levels.map(row)}</ol>
        <footer class="arcade-actions">
          <Button onClick={props.close}>{say(BACK)}</Button>
        </footer>
      </div>
    </div>
  );
}
