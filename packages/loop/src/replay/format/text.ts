// The text of a replay:
//
//   rply 1 - 1234 - q1Yqy0xRsjLUqa7ViY7… 9be3e0a3
//        │    │     │                    └ CRC-32 of all before it, in hex
//        │    │     └ the payload, in base64url with no padding
//        │    └ how many characters the payload has
//        └ the version of the format
//
// The length shows whether a text is cut short or damaged, and where it ends among other words. The
// text ends in a letter or digit, because chat programs leave a final "_" or "-" out of a link.

import { strFromU8, strToU8 } from 'fflate';
import { crc32 } from '../../contract/crc32.ts';
import { replayLimits } from '../replay.ts';
import { malformedError, ReplayError } from '../replay-error.ts';

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const NEWEST_FORMAT = 3;
const CHECKSUM_DIGITS = 8;

/**
 * What line wrapping and quoting add: white space, the ">" of email, escapes and invisible marks.
 */
const IGNORED = /[\s>\\\p{Cf}]/u;
const IS_IGNORED_ASCII = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) =>
  IGNORED.test(String.fromCharCode(code)),
);
const PREFIX = /rply(\d{1,4})-(\d{1,16})-/g;
/** A quoted mail may repeat a link and its label, but not more often than this. */
const MAX_MENTIONS = 16;
const TRUNCATED_PREFIX = /(?:^|replay\/)(?:r|rp|rpl)?$|rply\d{0,4}-?\d{0,16}$/;
const CharCode = { hyphen: 45, underscore: 95, plus: 43, slash: 47, other: 63 };

/** Encodes a payload as URL-safe text. */
export function payloadToText(payload: Uint8Array, format: number): string {
  const base64 = btoa(strFromU8(payload, true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = `rply${format}-${body.length}-${body}`;
  checkLength(text.length + CHECKSUM_DIGITS);
  return text + checksum(strToU8(text));
}

function checkLength(characters: number): void {
  if (characters <= replayLimits.characters) return;
  throw new ReplayError('too large', 'its text is over 8 MiB. Record a shorter game.');
}

/** Finds the one replay in `pasted`, checks it, and returns its payload. */
export function textToPayload(pasted: string): { payload: Uint8Array; format: number } {
  checkLength(pasted.length);
  const { codes, followsIgnored } = stripIgnored(pasted);
  const stripped = strFromU8(codes);
  function read(prefix: RegExpExecArray): Extent {
    const extent = locate(stripped, prefix);
    const { start, payloadEnd } = extent;
    const end = payloadEnd + CHECKSUM_DIGITS;
    const hasTrailingCharacter = !followsIgnored[end] && /[a-z\d]/i.test(stripped.charAt(end));
    if (
      hasTrailingCharacter ||
      checksum(codes.subarray(start, payloadEnd)) !== stripped.slice(payloadEnd, end)
    ) {
      throw new ReplayError('damaged', 'its checksum is wrong. Copy it again from where it came.');
    }
    return extent;
  }

  // A link may stand beside its label, which is the same replay again, whole or shortened.
  const prefixes = findPrefixes(stripped);
  const errors: unknown[] = [];
  for (const prefix of prefixes) {
    let extent: Extent;
    try {
      extent = read(prefix);
    } catch (error) {
      errors.push(error);
      continue;
    }
    const whole = stripped.slice(extent.start, extent.payloadEnd + CHECKSUM_DIGITS);
    if (!prefixes.every((other) => isLabelOf(whole, stripped, other))) throw severalError();
    const payload = fromBase64url(codes.subarray(extent.payloadStart, extent.payloadEnd));
    return { payload, format: Number(prefix[1]) };
  }
  throw errors[0] ?? noReplayError(stripped);
}

function findPrefixes(stripped: string): RegExpExecArray[] {
  const found: RegExpExecArray[] = [];
  for (const prefix of stripped.matchAll(PREFIX)) {
    if (found.push(prefix) > MAX_MENTIONS) throw severalError();
  }
  return found;
}

/** Whether the text at a prefix is a replay again, or its start up to a mark such as "…". */
function isLabelOf(whole: string, stripped: string, { index }: RegExpExecArray): boolean {
  const shown = stripped.slice(index, index + whole.length);
  return whole.startsWith(shown.slice(0, shown.search(/[^\w-]|$/)));
}

function severalError(): ReplayError {
  return new ReplayError('damaged', 'the text holds more than one replay. Give one at a time.');
}

function checksum(codes: Uint8Array): string {
  return crc32(codes).toString(16).padStart(CHECKSUM_DIGITS, '0');
}

// This and `fromBase64url` use loops, because `replace` takes 400 MB for millions of matches.
function stripIgnored(pasted: string): { codes: Uint8Array; followsIgnored: Uint8Array } {
  const codes = new Uint8Array(pasted.length);
  const followsIgnored = new Uint8Array(pasted.length + 1);
  let length = 0;
  for (let at = 0; at < pasted.length; at++) {
    const code = pasted.charCodeAt(at);
    if (code < 128 ? IS_IGNORED_ASCII[code] : IGNORED.test(pasted[at]!)) followsIgnored[length] = 1;
    else codes[length++] = code < 128 ? code : CharCode.other;
  }
  return { codes: codes.subarray(0, length), followsIgnored };
}

function fromBase64url(codes: Uint8Array): Uint8Array {
  if (codes.length % 4 === 1) throw malformedError('its payload is not base64');
  const base64 = codes.map((code) =>
    code === CharCode.hyphen ? CharCode.plus : code === CharCode.underscore ? CharCode.slash : code,
  );
  return strToU8(atob(strFromU8(base64)), true);
}

/** Where a replay is in a text from which the ignored characters have been removed. */
interface Extent {
  start: number;
  payloadStart: number;
  payloadEnd: number;
}

function locate(stripped: string, found: RegExpExecArray): Extent {
  const [version, length] = [Number(found[1]), Number(found[2])];
  if (version > NEWEST_FORMAT) {
    throw new ReplayError(
      'newer format',
      `it has format ${version}, and this program reads ${NEWEST_FORMAT}. Update the program.`,
    );
  }
  if (version < 1) throw malformedError('there is no format 0');

  const payloadStart = found.index + found[0].length;
  const after = stripped.slice(payloadStart);
  const stop = after.search(/[^\w-]|$/);
  const missing = length + CHECKSUM_DIGITS - stop;
  if (missing <= 0) return { start: found.index, payloadStart, payloadEnd: payloadStart + length };
  if (after.length - stop >= missing && /^.[\w-]{8}/.test(after.slice(stop))) {
    throw new ReplayError('damaged', 'it holds a stray character. Copy it again.');
  }
  throw new ReplayError(
    'cut short',
    `its last ${missing} characters are missing. Copy all of it, or send it as a file.`,
  );
}

function noReplayError(stripped: string): ReplayError {
  if (stripped === '')
    return new ReplayError('cut short', 'it is empty. Give a replay or its link.');
  return TRUNCATED_PREFIX.test(stripped.slice(-64))
    ? new ReplayError('cut short', 'only its start is there. Copy all of it.')
    : new ReplayError('damaged', 'the text holds no replay. A replay starts with "rply".');
}
