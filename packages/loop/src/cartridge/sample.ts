/** Recorded sound: what the import of an .ogg, .mp3 or .wav file gives. It is an effect or music. */
export interface Sample {
  readonly kind: 'sample';
  /** The name of the file, for messages. */
  readonly name: string;
  /** The bytes of the file. */
  readonly base64: string;
  /** Frames a second. A frame is one value for each channel. */
  readonly rate: number;
  /** Its length, without `padding`. */
  readonly frames: number;
  /**
   * The frames that an MP3 encoder added before and after the sound. Not every browser cuts them.
   * They are `unknown` if the file does not say, and then count in `frames`.
   */
  readonly padding?: { readonly start: number; readonly end: number } | 'unknown';
  /** The frames that repeat, if the file marks them. What comes before them is played once. */
  readonly loop?: { readonly start: number; readonly end: number };
}

export function isSample(value: unknown): value is Sample {
  return (value as Sample | undefined)?.kind === 'sample';
}
