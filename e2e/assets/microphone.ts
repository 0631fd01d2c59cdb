import type { Page } from '@playwright/test';

/**
 * Runs before a page's scripts. All that the page sends to its loudspeakers then also goes to a
 * recorder on the audio thread, which misses no frame on a busy machine.
 */
export function installMicrophone() {
  const worklet = `registerProcessor('recorder', class extends AudioWorkletProcessor {
    process([[values]]) {
      this.port.postMessage(values ?? new Float32Array(128));
      return true;
    }
  });`;
  const microphone = { rate: 0, frames: [] as number[] };
  Object.assign(window, { microphone });
  const { connect } = AudioNode.prototype;
  const inputs = new WeakMap<BaseAudioContext, GainNode>();

  function inputOf(audio: BaseAudioContext) {
    if (inputs.has(audio)) return inputs.get(audio);
    const input = new GainNode(audio);
    inputs.set(audio, input);
    void audio.audioWorklet
      .addModule(`data:text/javascript,${encodeURIComponent(worklet)}`)
      .then(() => {
        const recorder = new AudioWorkletNode(audio, 'recorder');
        recorder.port.onmessage = ({ data }) => microphone.frames.push(...data);
        microphone.rate = audio.sampleRate;
        connect.call(input, recorder);
        connect.call(recorder, audio.destination);
      });
    return input;
  }

  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) connect.call(this, inputOf(this.context));
    return connect.call(this, target, ...rest);
  };
}

/** Waits until the microphone is on, and returns its frames a second. */
export async function rateOf(page: Page): Promise<number> {
  await page.waitForFunction('microphone.frames.length > 0', null, { polling: 20 });
  return page.evaluate('microphone.rate');
}

/** What the page plays during `act`, and for some seconds of the audio clock after it. */
export async function record(page: Page, seconds: number, act?: () => Promise<unknown>) {
  await rateOf(page);
  await page.evaluate('microphone.frames = []');
  await act?.();
  const end = await page.evaluate(`microphone.frames.length + ${seconds} * microphone.rate`);
  await page.waitForFunction(`microphone.frames.length >= ${end}`, null, { polling: 20 });
  const text: string = await page.evaluate('microphone.frames.join()');
  return text.split(',').map(Number);
}

export const peak = (frames: number[]) =>
  frames.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** The amplitude of one pitch in a recording. */
export function amplitude(frames: number[], hertz: number, rate: number) {
  let [real, imaginary] = [0, 0];
  frames.forEach((value, at) => {
    real += value * Math.cos((2 * Math.PI * hertz * at) / rate);
    imaginary += value * Math.sin((2 * Math.PI * hertz * at) / rate);
  });
  return (2 * Math.hypot(real, imaginary)) / frames.length;
}

/** Cuts a recording into parts of one length, and drops the rest. */
export const partsOf = (frames: number[], length: number) =>
  Array.from({ length: Math.floor(frames.length / length) }, (_, part) =>
    frames.slice(part * length, (part + 1) * length),
  );
