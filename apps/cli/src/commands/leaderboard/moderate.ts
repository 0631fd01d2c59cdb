import { moderate as changeBoards, type ModerationAction } from '@arcade/scores';
import { messageOf } from '@arcade/shell';
import { UsageError } from '../../errors.ts';
import { print } from '../../output.ts';
import { readCount } from '../arguments/numbers.ts';

const REPORTS: Record<ModerationAction, (id: number, name: string) => string> = {
  remove: (id, name) => `Removed entry ${id}, of ${name}. --restore ${id} puts it back.`,
  bar: (id, name) => `Barred ${name}, and removed their entries. --restore ${id} undoes it.`,
  restore: (id, name) => `Restored entry ${id}, and ${name} may send scores.`,
};

export async function moderate(
  database: string,
  flags: Partial<Record<ModerationAction, string>>,
): Promise<void> {
  const [action, other] = Object.keys(flags) as ModerationAction[];
  if (!action || other) {
    throw new UsageError('Give one of --remove, --bar and --restore, with the id of an entry.');
  }
  const id = readCount(`--${action}`, flags[action], 1, Number.MAX_SAFE_INTEGER)!;
  const name = await changeBoards(database, action, id).catch((cause: unknown) => {
    throw new UsageError(messageOf(cause), { cause });
  });
  print(REPORTS[action](id, name));
}
