import { decodeReplay } from '@arcade/loop/replay';
import * as v from 'valibot';
import { decodeStored } from '../records/stored-json.ts';
import { CRASH_FORMAT, type CrashReport } from './report.ts';

type Details = Omit<CrashReport, 'replay'>;

/**
 * Finds a crash report in a text, which may have other words around it and be wrapped into lines.
 * It returns `undefined` if the text has none, as for an ordinary replay.
 *
 * @throws ReplayError for a bad replay, and Error if the rest is damaged or from a newer release.
 */
export function readCrashReport(text: string): CrashReport | undefined {
  if (!text.includes('{')) return undefined;
  const line = text.replace(/[\r\n][\s>]*/g, '');
  const name = line.indexOf(`"${CRASH_FORMAT.name}"`);
  if (name < 0) return undefined;
  const replay = decodeReplay(text);
  // The replay is the last field.
  const end = line.indexOf('}', line.indexOf('"replay":', name));
  const json = line.slice(line.lastIndexOf('{', name), end + 1);
  return { ...decodeStored(CRASH_FORMAT, json, detailsSchema), replay };
}

function detailsSchema(): v.GenericSchema<unknown, Details> {
  const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
  const seats = v.pipe(v.array(v.pipe(whole, v.maxValue(7))), v.maxLength(8));
  const name = v.union([v.string(), v.object({ en: v.string(), es: v.optional(v.string()) })]);
  return v.object({
    tick: v.optional(whole),
    message: v.optional(v.string()),
    view: v.optional(
      v.object({
        language: v.picklist(['en', 'es']),
        looks: v.record(v.string(), v.any()),
        hints: v.boolean(),
        player: v.optional(whole),
        bots: v.optional(seats),
        names: v.optional(v.array(name)),
      }),
    ),
    bots: v.optional(v.object({ seats, since: whole })),
  });
}
