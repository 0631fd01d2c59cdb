import * as v from 'valibot';
import { fromBase64, toBase64 } from './base64.ts';
import { readJson, resignationsSchema, resumptionSchema, rulesSchema } from './protocol.ts';
import type { RoomMemory, RoomRules } from './protocol.ts';
import type { MatchSetup } from './room-match.ts';
import { awayMember, isMember, keyOf, restoreSeating } from './seating.ts';
import type { Holder, Seating } from './seating.ts';

const FORMAT = 'arcade-room';
/** Version 1 had each member's secret in place of its hash, and no resignations. */
const VERSION = 2;

export interface RoomSnapshot {
  seating: Seating;
  match: MatchSetup | undefined;
}

/** A room as JSON text. A seat names its member by their place in the list of members. */
export function encodeRoom({ seating, match }: RoomSnapshot): string {
  const members = [...new Set([...seating.members, ...(match?.roster.filter(isMember) ?? [])])];
  const encodeHolder = (holder: Holder): number | string =>
    isMember(holder) ? members.indexOf(holder) : holder;
  const log = toBase64(match?.log ?? new Uint8Array());
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    rules: seating.rules,
    members: members.map(({ key, name }) => ({ key, name })),
    holders: seating.holders.map(encodeHolder),
    match: match && { ...match, roster: match.roster.map(encodeHolder), log },
  });
}

/** @throws RangeError if the text is not a saved room of a known version. */
export function decodeRoom(text: string): RoomSnapshot {
  const head = readJson(v.object({ format: v.literal(FORMAT), version: v.number() }), text);
  if (head && head.version > VERSION) {
    throw new RangeError(
      `This room is from a newer Arcade (version ${head.version}). Update this one.`,
    );
  }
  const holders = v.array(v.union([v.number(), v.picklist(['bot', 'empty'])]));
  const name = v.string();
  const saved = readJson(
    v.object({
      format: v.literal(FORMAT),
      version: v.picklist([1, VERSION]),
      rules: rulesSchema(),
      members: v.array(
        v.union([v.object({ key: v.string(), name }), v.object({ secret: v.string(), name })]),
      ),
      holders,
      match: v.optional(
        v.object({
          number: v.number(),
          seed: v.number(),
          rules: rulesSchema(),
          roster: holders,
          log: v.string(),
          resignations: v.optional(resignationsSchema()),
          resumption: v.optional(resumptionSchema()),
          isOver: v.optional(v.boolean()),
        }),
      ),
    }),
    text,
  );
  if (!saved) throw new RangeError('This text is not a saved room, or it is damaged.');

  const members = saved.members.map((member) =>
    awayMember('key' in member ? member : { ...member, key: keyOf(member.secret) }),
  );
  const decodeHolder = (at: number | 'bot' | 'empty'): Holder =>
    typeof at === 'number' ? (members[at] ?? 'empty') : at;
  const seating = restoreSeating(saved.rules, saved.holders.map(decodeHolder), members);
  const match = saved.match && {
    ...saved.match,
    roster: saved.match.roster.map(decodeHolder),
    log: fromBase64(saved.match.log),
  };
  return { seating, match };
}

/** A room as a member remembers it. Its match has no log, and is left out if it could not be played. */
export function rememberedRoom(rules: RoomRules, memory: RoomMemory): RoomSnapshot {
  const holders = memory.seats.map((seat) => (typeof seat === 'string' ? seat : awayMember(seat)));
  const members = new Set([holders[memory.owner ?? -1], ...holders].filter(isMember));
  const seating = restoreSeating(rules, holders, [...members]);
  const roster = [...seating.holders];
  const isPlayable = roster.some(isMember) && !roster.includes('empty');
  const match = memory.match && isPlayable ? { ...memory.match, rules, roster } : undefined;
  return { seating, match };
}
