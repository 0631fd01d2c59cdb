import { quote } from '../contract/text/sanitize.ts';

/**
 * A sound as the parameter list of ZzFX, which its designer at https://killedbyapixel.github.io/ZzFX/
 * exports. An empty place, or `undefined`, keeps the default of a parameter.
 */
export type ZzfxParameters = readonly (number | undefined)[];

const NAMES =
  'volume randomness frequency attack sustain release shape shapeCurve slide deltaSlide pitchJump pitchJumpTime repeatTime noise modulation bitCrush delay sustainVolume decay tremolo filter';
/** The parameters that add up to the length of a sound. */
const DURATIONS = ['attack', 'sustain', 'release', 'delay', 'decay'];
const MAX_SECONDS = 10;
const MAX_VOLUME = 10;

/** Throws a RangeError that names the sound and its bad parameter. */
export function checkZzfx(parameters: ZzfxParameters): ZzfxParameters {
  if (!Array.isArray(parameters as unknown)) {
    throw new TypeError(
      `A sound of your own is a list of numbers or an imported file, not ${quote(parameters)}.`,
    );
  }
  const fail = (problem: string): never => {
    const start = parameters.slice(0, 6).map((value) => (value === undefined ? '' : quote(value)));
    const more = parameters.length > 6 ? ',…' : '';
    throw new RangeError(`The sound [${start.join()}${more}] ${problem}`);
  };
  const names = NAMES.split(' ');
  if (parameters.length > names.length) {
    fail(`has ${parameters.length} parameters. ZzFX has ${names.length}.`);
  }
  let seconds = 0;
  parameters.forEach((value = 0, at) => {
    const name = names[at]!;
    if (!Number.isFinite(value)) fail(`has the ${name} ${quote(value)}. Give a finite number.`);
    if (at === 0 && Math.abs(value) > MAX_VOLUME) {
      fail(`has the volume ${value}. The most is ${MAX_VOLUME}.`);
    }
    if (!DURATIONS.includes(name)) return;
    if (value < 0) fail(`has the ${name} ${value}. Give 0 seconds or more.`);
    seconds += value;
  });
  if (seconds > MAX_SECONDS) fail(`lasts ${seconds} seconds. The most is ${MAX_SECONDS}.`);
  return parameters;
}
