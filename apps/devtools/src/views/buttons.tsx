import type { ComponentChildren, VNode } from 'preact';
import { saveReplay } from '../host/files.ts';
import { shortcutOf } from '../host/keyboard.ts';
import { COMMANDS, runCommand, type CommandId } from '../session/commands.ts';
import { Icon, type IconName } from './icons.tsx';
import { useTools } from './tools.ts';

interface CommandButtonProps {
  command: CommandId;
  icon?: IconName;
  /** Without a text, the button is only its icon. */
  children?: ComponentChildren;
  pressed?: boolean;
  disabled?: boolean;
  primary?: boolean;
}

export function CommandButton(props: CommandButtonProps): VNode {
  const { command, icon, children, pressed, disabled, primary } = props;
  const { workspace, gameKeys } = useTools();
  const { label } = COMMANDS[command];
  return (
    <button
      class={[!children && 'icon', primary && 'primary'].filter(Boolean).join(' ')}
      title={`${label} (${shortcutOf(command, gameKeys)})`}
      aria-label={children ? undefined : label}
      aria-pressed={pressed}
      disabled={disabled}
      onClick={() => runCommand(command, workspace)}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface ActionButtonProps {
  run(): void;
  children: ComponentChildren;
  look?: 'primary' | 'link';
  title?: string;
  pressed?: boolean;
  disabled?: boolean;
}

/** If `run` throws, the page says why. */
export function ActionButton({ run, look, pressed, ...rest }: ActionButtonProps): VNode {
  const { workspace } = useTools();
  return (
    <button {...rest} class={look} aria-pressed={pressed} onClick={() => workspace.attempt(run)} />
  );
}

export function Shortcut({ command }: { command: CommandId }): VNode {
  return <kbd>{shortcutOf(command, useTools().gameKeys)}</kbd>;
}

export function SaveReplayButton(): VNode {
  const { workspace } = useTools();
  return (
    <ActionButton
      title="Save this run as a replay. To open one, drop or paste it on this page."
      run={() => saveReplay(workspace)}
    >
      <Icon name="save" />
      Save replay
    </ActionButton>
  );
}
