import { readStick } from '../../contract/input-layout.ts';
import { buttonsOf, wordOf, type Input } from '../../contract/input.ts';
import type { HostControl } from './control.ts';

/** Whether an input holds a control down, or tilts its stick that way. It is for showing inputs. */
export function isControlHeld({ button, stick }: HostControl, input: Input): boolean {
  if (!stick) return (buttonsOf(input) & button) !== 0;
  const { x, y } = readStick(wordOf(input, stick.index));
  return { left: -x, right: x, up: -y, down: y }[stick.direction] > 0;
}
