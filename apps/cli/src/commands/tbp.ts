import { createTbpBot } from '@arcade/tetris-core/bot';
import { messageOf } from '@arcade/shell';
import { version } from '../../package.json';
import { UsageError } from '../errors.ts';
import { printJson, warn } from '../output.ts';
import { readCount } from './arguments/numbers.ts';

const STYLES = ['survive', 'attack', 'versus', 'champion'] as const;
/** The longest message, a `start` with a full queue, has about 7,000 characters. */
const MAX_LINE_LENGTH = 1_000_000;

/** The Tetris Bot Protocol: a JSON object a line, in and out. A bad line is named and skipped. */
export async function tbp(flags: { nodes?: string; style?: string }): Promise<void> {
  const style = STYLES.find((each) => each === (flags.style ?? 'survive').toLowerCase());
  if (!style) throw new UsageError(`There is no style "${flags.style}". Use ${STYLES.join(', ')}.`);
  const bot = createTbpBot({
    version,
    style,
    nodes: readCount('--nodes', flags.nodes, 0, 1_000_000),
  });
  printJson(bot.info);
  let thinking: NodeJS.Immediate | undefined;
  // Each slice gives way to the input, so a message waits for a millisecond at most.
  function think(): void {
    thinking = bot.think() ? setImmediate(think) : undefined;
  }
  let number = 0;
  for await (const line of readLines(process.stdin.setEncoding('utf8'))) {
    number++;
    try {
      if (line.length > MAX_LINE_LENGTH)
        throw new Error(`It has over ${MAX_LINE_LENGTH} characters.`);
      if (line.trim() !== '') bot.receive(JSON.parse(line.trim())).forEach(printJson);
    } catch (error) {
      const cause =
        error instanceof SyntaxError ? 'It is not JSON. Send one object a line.' : messageOf(error);
      warn(`Line ${number} is skipped. ${cause}`);
    }
    if (bot.done) break;
    thinking ??= setImmediate(think);
  }
  clearImmediate(thinking);
  // A frontend may keep its end of the pipe open.
  process.stdin.destroy();
}

/** Node's `readline` keeps a line of any length. This stops keeping one once it is over the limit. */
async function* readLines(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let line = '';
  for await (const chunk of chunks) {
    for (const [at, part] of chunk.split('\n').entries()) {
      if (at > 0) {
        yield line;
        line = '';
      }
      if (line.length <= MAX_LINE_LENGTH) line += part;
    }
  }
  yield line;
}
