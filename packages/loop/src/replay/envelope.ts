// The text of a replay:
//
//   rply 1 - 1234 - q1Yqy0xRsjLUqa7ViY7… 9be3e0a3
//        │    │     │                    └ CRC-32 of all before it, in hex
//        │    │     └ the payload, in base64url with no padding
//        │    └ how many characters the payload has
//        └ the version of the format
//
// The length tells a cut text from a damaged one, and finds the end among other words. The text
// ends in a letter or digit, since chat programs leave a last "_" or "-" out of a link.

import { strFromU8, strToU8 } from 'fflate';
import { crc32 } from '../crc32.ts';
import { malformed, ReplayError } from './refusal.ts';
import { replayLimits } from './replay.ts';

declare function atob(base64: string): string;
declare function btoa(bytes: string): string;

const VERSION = 1;
const CHECKSUM_DIGITS = 8;

/** What wrapping and quoting put into a text: space, a mail's ">", escapes and invisible marks. */
const GAP = /[\s>\\\p{Cf}]/u;
const IS_ASCII_GAP = /* @__PURE__ */ Array.from({ length: 128 }, (_, code) =>
  GAP.test(String.fromCharCode(code)),
);
const OPENING = /rply(\d{1,4})-(\d{1,16})-/;
const CUT_OPENING = /(?:^|replay\/)(?:r|rp|rpl)?$|rply\d{0,4}-?\d{0,16}$/;
const Code = { hyphen: 45, underscore: 95, plus: 43, slash: 47, other: 63 };

/** A payload as URL-safe text. */
export function seal(payload: Uint8Array): string {
  const base64 = btoa(strFromU8(payload, true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = `rply${VERSION}-${body.length}-${body}`;
  return text + checksum(strToU8(text));
}

/** The payload of the one replay that stands somewhere in `pasted`. */
export function unseal(pasted: string): Uint8Array {
  if (pasted.length > replayLimits.characters) {
    throw new ReplayError('too large', 'its text is over 8 MiB. Record a shorter game.');
  }
  const { codes, followsGap } = closeGaps(pasted);
  const solid = strFromU8(codes);
  const { start, payloadStart, payloadEnd } = locate(solid);
  const end = payloadEnd + CHECKSUM_DIGITS;
  const runsOn = !followsGap[end] && /[a-z\d]/i.test(solid.charAt(end));
  if (runsOn || checksum(codes.subarray(start, payloadEnd)) !== solid.slice(payloadEnd, end)) {
    throw new ReplayError('damaged', 'its checksum is wrong. Copy it again from where it came.');
  }
  // A Markdown link may hold the same replay twice.
  if (OPENING.test(solid.slice(end).replaceAll(solid.slice(start, end), ''))) {
    throw new ReplayError('damaged', 'the text holds more than one replay. Give one at a time.');
  }
  return fromBase64url(codes.subarray(payloadStart, payloadEnd));
}

function checksum(codes: Uint8Array): string {
  return crc32(codes).toString(16).padStart(CHECKSUM_DIGITS, '0');
}

// This and `fromBase64url` are loops, since `replace` takes 400 MB for millions of matches.
function closeGaps(pasted: string): { codes: Uint8Array; followsGap: Uint8Array } {
  const codes = new Uint8Array(pasted.length);
  const followsGap = new Uint8Array(pasted.length + 1);
  let length = 0;
  for (let at = 0; at < pasted.length; at++) {
    const code = pasted.charCodeAt(at);
    if (code < 128 ? IS_ASCII_GAP[code] : GAP.test(pasted[at]!)) followsGap[length] = 1;
    else codes[length++] = code < 128 ? code : Code.other;
  }
  return { codes: codes.subarray(0, length), followsGap };
}

function fromBase64url(codes: Uint8Array): Uint8Array {
  if (codes.length % 4 === 1) throw malformed('its payload is not base64');
  const base64 = codes.map((code) =>
    code === Code.hyphen ? Code.plus : code === Code.underscore ? Code.slash : code,
  );
  return strToU8(atob(strFromU8(base64)), true);
}

/** Where a whole replay stands in a text with no gaps. */
function locate(solid: string): { start: number; payloadStart: number; payloadEnd: number } {
  const found = OPENING.exec(solid);
  if (!found) throw noReplay(solid);
  const [version, length] = [Number(found[1]), Number(found[2])];
  if (version > VERSION) {
    throw new ReplayError(
      'newer format',
      `it has format ${version}, and this program reads ${VERSION}. Update the program.`,
    );
  }
  if (version < 1) throw malformed('there is no format 0');

  const payloadStart = found.index + found[0].length;
  const after = solid.slice(payloadStart);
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

function noReplay(solid: string): ReplayError {
  if (solid === '') return new ReplayError('cut short', 'it is empty. Give a replay or its link.');
  return CUT_OPENING.test(solid.slice(-64))
    ? new ReplayError('cut short', 'only its start is there. Copy all of it.')
    : new ReplayError('damaged', 'the text holds no replay. One starts with "rply".');
}
