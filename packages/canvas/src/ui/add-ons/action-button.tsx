import type { Command } from '@arcade/shell';
import type { VNode } from 'preact';
import { useSay } from '../config.ts';
import { Icon } from '../icons.tsx';
import { Button } from '../overlay.tsx';

/** The button of an add-on's command, while that is available. */
export function ActionButton({ command, icon }: { command?: Command; icon: string }): VNode | null {
  const say = useSay();
  if (!command?.isAvailable()) return null;
  return (
    <Button onClick={() => command.run()}>
      <Icon path={icon} />
      {say(command.label)}
    </Button>
  );
}
