import type { Cartridge, Level } from '@arcade/loop/cartridge';
import type { BoardEntry, Delivery, Player, Result, ScoreClient } from '@arcade/shell';
import type { Signal } from '@preact/signals';
import type { StoredSignal } from '../storage/stored-signal.ts';

/** What the parts of the leaderboard share. */
export interface BoardState {
  server: string;
  client: ScoreClient;
  player: StoredSignal<Player>;
  /** The result for which the dialog asks a name. */
  toSend: Signal<{ cartridge: Cartridge; result: Result } | undefined>;
  /** The game that was sent last. */
  sent: Signal<{ replay: string; delivery: Delivery } | undefined>;
  /** The entry that the player chose to race, in a game that is ranked by score. */
  rival: Signal<{ cartridge: Cartridge; entry: BoardEntry } | undefined>;
}

export const BOARD_ICON = 'M9 20V6h6v14M3 20v-9h6M15 14h6v6H3';
export const SEND_ICON = 'M21 3L3 10l7 4 4 7zM10 14l5-5';

export function boardPath({ id }: Cartridge, isToday = false, level?: Level): string {
  const query = level && !level.isDefault ? `?${new URLSearchParams({ level: level.name })}` : '';
  return `#/-/scores/${id}${isToday ? '/today' : ''}${query}`;
}
