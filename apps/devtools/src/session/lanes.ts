import { isControlHeld, type HostControl } from '@arcade/loop/cartridge';
import { controlLabel, say } from '@arcade/shell';
import type { History } from '../timeline/history.ts';
import type { Version } from '../timeline/version.ts';

const MAX_LANES = 4;

/** One row of inputs on the timeline. Each of its controls is a stripe. */
export interface InputLane {
  name: string;
  player: number;
  controls: HostControl[];
}

/** A lane for each stick and button of a lone player, or else one for each player. */
export function inputLanes(version: Version): InputLane[] {
  const controls = controlsOf(version);
  const { players } = version.game;
  if (players > 1) {
    const length = Math.min(players, MAX_LANES);
    return Array.from({ length }, (_, player) => ({
      name: `Player ${player + 1}`,
      player,
      controls,
    }));
  }
  const lanes: InputLane[] = [];
  for (const control of controls) {
    const name = laneName(control, controls);
    const lane = lanes.find((each) => each.name === name);
    if (lane) lane.controls.push(control);
    else lanes.push({ name, player: 0, controls: [control] });
  }
  if (lanes.length <= MAX_LANES) return lanes;
  const others = lanes.splice(MAX_LANES - 1).flatMap((lane) => lane.controls);
  return [...lanes, { name: 'Other buttons', player: 0, controls: others }];
}

/** The names of the controls that were held in the step that led to a tick. */
export function heldControls(history: History, tick: number): string[] {
  const { version } = history.changeAt(tick - 1);
  const inputs = history.inputs.at(tick - 1, version.game);
  return inputs.flatMap((input, player) =>
    controlsOf(version)
      .filter((control) => isControlHeld(control, input))
      .map((control) => (inputs.length > 1 ? `P${player + 1} ` : '') + nameOf(control)),
  );
}

function controlsOf({ build, game }: Version): HostControl[] {
  try {
    return [...build.cartridge.controls(game)];
  } catch {
    // The game's screen meets the same error, and shows it.
    return [];
  }
}

/** A stick, the mouse, and the buttons for left and right each share a lane. */
function laneName(control: HostControl, all: readonly HostControl[]): string {
  if (control.stick) return say(control.stick.label, 'en');
  if (control.pointer) return 'Mouse';
  const sideways = all.filter(({ role, stick }) => !stick && (role === 'left' || role === 'right'));
  return (sideways.includes(control) ? sideways : [control]).map(nameOf).join(', ');
}

function nameOf(control: HostControl): string {
  return say(controlLabel(control), 'en');
}
