import { readdirSync } from 'node:fs';
import type { Game } from '@arcade/loop';
import type { Cartridge, Pace } from '@arcade/loop/cartridge';

const folder = new URL('../templates/', import.meta.url);

/** What `arcade new` starts from. All have one id, so each comes with its file's name. */
export const templates = await Promise.all(
  readdirSync(folder).map(async (file) => {
    const module = (await import(new URL(file, folder).href)) as { default: Cartridge };
    return [`templates/${file}`, module.default] as const;
  }),
);

/** What the cartridge's bots hold in the coming tick; nothing, where it has none. */
export function seatBots(
  cartridge: Cartridge,
  game: Game<unknown, unknown>,
  seed: number,
  pace: Pace,
) {
  const bot = cartridge.bot?.(game, pace);
  const memories = Array.from({ length: game.players }, (_, player) => bot?.init(seed + player));
  return (state: unknown) =>
    memories.map((memory, player) => bot?.input(state, memory, player) ?? 0);
}
