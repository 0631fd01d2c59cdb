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

/** What wrapping and quoting put into a text: space, a mail's ">", and invisible breaks. */
const GAPS = /[\s>\u00ad\u200b]+/g;
const OPENING = /r ?p ?l ?y ?((?:\d ?){1,4})- ?((?:\d ?){1,16})-/;
const CUT_OPENING = /(?:^|replay\/)(?:r|rp|rpl)?$|rply\d{0,4}-?\d{0,16}$/;

/** A payload as URL-safe text. */
export function seal(payload: Uint8Array): string {
  const base64 = btoa(strFromU8(payload, true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = `rply${VERSION}-${body.length}-${body}`;
  return text + checksum(text);
}

/** The payload of the one replay that stands somewhere in `pasted`. */
export function unseal(pasted: string): Uint8Array {
  if (pasted.length > replayLimits.characters) {
    throw new ReplayError('too large', 'its text is over 8 MiB. Record a shorter game.');
  }
  const { opening, body, rest } = findText(pasted.replace(GAPS, ' '));
  const text = opening + body;
  if (
    /^[\w-]/.test(rest) ||
    checksum(text.slice(0, -CHECKSUM_DIGITS)) !== text.slice(-CHECKSUM_DIGITS)
  ) {
    throw new ReplayError('damaged', 'its checksum is wrong. Copy it again from where it came.');
  }
  // A Markdown link may hold the same replay twice.
  if (OPENING.test(rest.replaceAll(' ', '').replaceAll(text, ''))) {
    throw new ReplayError('damaged', 'the text holds more than one replay. Give one at a time.');
  }
  const base64 = body.slice(0, -CHECKSUM_DIGITS).replaceAll('-', '+').replaceAll('_', '/');
  if (base64.length % 4 === 1) throw malformed('its payload is not base64');
  return strToU8(atob(base64), true);
}

function checksum(text: string): string {
  return crc32(strToU8(text, true)).toString(16).padStart(CHECKSUM_DIGITS, '0');
}

/** `spaced` has a single space for each gap. */
function findText(spaced: string): { opening: string; body: string; rest: string } {
  const found = OPENING.exec(spaced);
  if (!found) throw noReplay(spaced);
  const opening = found[0].replaceAll(' ', '');
  const [version = 0, length = 0] = opening.slice(4).split('-').map(Number);
  if (version > VERSION) {
    throw new ReplayError(
      'newer format',
      `it has format ${version}, and this program reads ${VERSION}. Update the program.`,
    );
  }
  if (version < 1) throw malformed('there is no format 0');

  const after = spaced.slice(found.index + found[0].length);
  const stop = after.search(/[^\w -]/);
  const words = stop < 0 ? after : after.slice(0, stop);
  const wanted = length + CHECKSUM_DIGITS;
  const body = words.replaceAll(' ', '').slice(0, wanted);
  if (body.length < wanted) {
    if (/^[^ ][\w-]{8}/.test(after.slice(words.length))) {
      throw new ReplayError('damaged', 'it holds a stray character. Copy it again.');
    }
    throw new ReplayError(
      'cut short',
      `its last ${wanted - body.length} characters are missing. Copy all of it, or send it as a file.`,
    );
  }
  let end = wanted;
  for (let gap = words.indexOf(' '); gap >= 0 && gap < end; gap = words.indexOf(' ', gap + 1))
    end++;
  return { opening, body, rest: after.slice(end) };
}

function noReplay(spaced: string): ReplayError {
  const bare = spaced.trim();
  if (bare === '') return new ReplayError('cut short', 'it is empty. Give a replay or its link.');
  return CUT_OPENING.test(bare)
    ? new ReplayError('cut short', 'only its start is there. Copy all of it.')
    : new ReplayError('damaged', 'the text holds no replay. One starts with "rply".');
}
