import type { Area } from './drawing/painter.ts';
import { isSample, type Sample } from './sample.ts';
import { checkZzfx, type ZzfxParameters } from './zzfx.ts';

/** The sounds that every host knows. */
export type Sound =
  | 'move'
  | 'turn'
  | 'lock'
  | 'drop'
  | 'clear'
  | 'bounce'
  | 'hit'
  | 'break'
  | 'score'
  | 'miss'
  | 'bonus'
  | 'level'
  | 'alarm';

/**
 * The sounds and effects for an event. A host plays those that it can. They never affect the rules.
 */
export interface Feedback {
  /** Plays a sound that every host knows, a ZzFX list or an imported file, raised by `semitones`. */
  sound(sound: Sound | ZzfxParameters | Sample, semitones?: number): void;
  /** Sends out particles from a point. */
  burst(x: number, y: number, color: string): void;
  /** Lights an area for a moment. */
  flash(area: Area, color?: string): void;
  /** Floats a few words up from a point. */
  label(text: string, x: number, y: number, color?: string): void;
  /** Shakes the playfield. `strength` is from 0 to 1. */
  shake(strength: number): void;
}

export function checkOwnSound(sound: ZzfxParameters | Sample): ZzfxParameters | Sample {
  return isSample(sound) ? sound : checkZzfx(sound);
}

/** Returns a feedback that checks a cartridge's own sounds before the host gets them. */
export function withSoundCheck(host: Feedback): Feedback {
  return {
    sound(sound, semitones) {
      host.sound(typeof sound === 'string' ? sound : checkOwnSound(sound), semitones);
    },
    burst: (x, y, color) => host.burst(x, y, color),
    flash: (area, color) => host.flash(area, color),
    label: (text, x, y, color) => host.label(text, x, y, color),
    shake: (strength) => host.shake(strength),
  };
}
