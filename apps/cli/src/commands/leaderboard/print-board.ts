import type { Cartridge } from '@arcade/loop/cartridge';
import { createScoreClient, formatResult, messageOf } from '@arcade/shell';
import { UsageError } from '../../errors.ts';
import { print, printJson } from '../../output.ts';
import { openPlayerFile } from '../../storage/player.ts';
import { checkAddresses, HTTP, withProtocol } from '../arguments/addresses.ts';
import { readLevel } from '../arguments/level.ts';

/** Prints the best 100 of a leaderboard, with the ids that `arcade moderate` takes. */
export async function printBoard(
  cartridge: Cartridge | undefined,
  { today, json, ...flags }: { server?: string; level?: string; today?: boolean; json?: boolean },
): Promise<void> {
  if (!cartridge || flags.server === undefined) {
    throw new UsageError(
      'Name a game and a server: arcade scores tetris --server https://example.com/',
    );
  }
  const server = withProtocol(flags.server);
  checkAddresses('--server', server, HTTP, 'https://example.com/');
  const { scores } = await createScoreClient({ storage: openPlayerFile() })
    .readBoard(server, cartridge, {
      level: readLevel(cartridge, flags.level)?.name,
      today,
      limit: 100,
    })
    .catch((cause: unknown) => {
      throw new UsageError(messageOf(cause), { cause });
    });
  if (json) return printJson(scores);
  if (scores.length === 0) return print('This leaderboard has no scores yet.');
  for (const { rank, score, id, name, own } of scores) {
    const result = formatResult({ value: score }, cartridge).padStart(10);
    print(
      `${String(rank).padStart(4)}. ${result}  id ${String(id).padEnd(7)} ${own ? '*' : ' '} ${name}`,
    );
  }
}
