// What a room and its members say to each other. A text message is one of the JSON objects below. A
// binary message is a packet of the hub, after one byte that numbers the match. So a late packet of
// the match before is ignored.
import * as v from 'valibot';

export const ROOM_VERSION = 3;
export const MAX_SEATS = 8;
export const MAX_SPECTATORS = 32;
export const MAX_NAME_LENGTH = 16;
export const MAX_MESSAGE_BYTES = 66_560;
export const MAX_FORMER_SECRETS = 8;
/** When a match is resumed, the player who was furthest ahead loses at most this much of it. */
export const MAX_LOST_SECONDS = 1;
const MAX_TICK_RATE = 240;

/**
 * The part of WebSocket that browsers, Cloudflare and the `ws` package share. A new socket must fire
 * `open`, after the code that made it has ended. Nothing is sent before that.
 */
export interface Socket {
  binaryType: string;
  readonly readyState: number;
  send(data: string | Uint8Array<ArrayBuffer>): void;
  close(): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
}

/** The game of a room. The room itself reads only the last three. */
export interface RoomRules {
  id: string;
  revision: number;
  /** The options that differ from the defaults, as JSON. */
  options: string;
  /** The digest of the game's maps, sheets and texts, if it has any. */
  assets?: number;
  players: number;
  tickRate: number;
  hasBot: boolean;
}

/** One seat of a room. */
export interface Seat {
  holder: 'empty' | 'bot' | 'person';
  /** The name that its person chose. It may be empty. */
  name: string;
  isReady: boolean;
  /** Whether its person has lost the connection. */
  isAway: boolean;
  /** The round trip from its person to the room, in milliseconds, once it is known. */
  ping?: number;
}

/** Who is in a room, as one of them is told. */
export interface Lobby {
  seats: Seat[];
  spectators: number;
  /** The reader's own seat. A spectator has none. */
  seat?: number;
  /** The seat of the room's owner, who may change the rules and the other seats. */
  owner?: number;
}

/** A player gave up when the log had `tick` ticks. */
export interface Resignation {
  seat: number;
  tick: number;
}

/** Where a match went on, after its room was lost and opened again. */
export interface Resumption {
  /** A random number, which tells one resumption from the next. */
  id: number;
  /** The length of the log that the players agreed on. */
  ticks: number;
  bytes: number;
}

/** A match that has been agreed on. */
export interface MatchStart {
  /** It counts the matches of the room, from 0 to 255 and round again. */
  number: number;
  seed: number;
  rules: RoomRules;
  /** The name in each seat, or `null` for a bot. */
  names: (string | null)[];
  /** The hash of each seat's secret, or `null` for a bot. */
  keys: (string | null)[];
  /** The reader's own seat. A spectator has none. */
  player?: number;
  /** In the order in which they came. */
  resignations: Resignation[];
  /** It is `waiting` while the room collects the players' logs. */
  resumption?: Resumption | 'waiting';
}

/** What a member knows of a room. That is enough to open it again, after a restart of its server. */
export interface RoomMemory {
  seats: ({ key: string; name: string } | 'bot' | 'empty')[];
  owner?: number;
  /** The match that those seats were playing, if any. */
  match?: { number: number; seed: number };
}

/** A piece of a player's log, in Base64. */
export interface LogPart {
  type: 'log';
  offset: number;
  bytes: string;
  isLast: boolean;
}

export type Refusal =
  | 'other version'
  | 'no such room'
  | 'room is full'
  | 'too many spectators'
  | 'too many rooms'
  | 'other site'
  | 'replaced'
  | 'bad message'
  | 'too fast'
  | 'too slow'
  | 'idle'
  | 'closed';

export interface JoinMessage {
  type: 'join';
  version: number;
  /** Random text that this member alone knows. Whoever shows it later gets their seat. */
  secret: string;
  /** The secrets of earlier visits. One counts only while its seat is not in use. */
  formerSecrets: string[];
  name: string;
  watches: boolean;
  /** With these, the member opens the room if it is not open. */
  rules?: RoomRules;
  memory?: RoomMemory;
}

export type MemberMessage =
  | JoinMessage
  | LogPart
  | { type: 'pong' | 'leave' }
  // The room runs no game, so a player tells it when the match with this seed is `over`.
  | { type: 'resign' | 'over'; seed: number }
  | { type: 'name'; name: string }
  | { type: 'ready'; isReady: boolean }
  | { type: 'sit'; seat: number }
  // The owner alone may send these two.
  | { type: 'seat'; seat: number; holder: 'empty' | 'bot' }
  | { type: 'rules'; rules: RoomRules };

export type RoomMessage =
  | { type: 'ping' | 'send log' }
  | { type: 'rules'; rules: RoomRules }
  | { type: 'lobby'; lobby: Lobby; keys: (string | null)[] }
  | { type: 'match'; match?: MatchStart }
  // A later release may give a reason that is not a `Refusal` yet.
  | { type: 'refused'; reason: string };

/** A name as others see it: short, on one line, and with nothing that a terminal would obey. */
export function cleanName(name: string): string {
  const visible = name
    .slice(0, 16 * MAX_NAME_LENGTH)
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    // A pile of accents would cover the lines above it.
    .replace(/(\p{M}{3})\p{M}+/gu, '$1');
  return [...visible.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
}

// The schemas are built on first use, so that a page with no online play does not bundle them.

const whole = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const seatSchema = (): v.GenericSchema<number> => whole(MAX_SEATS - 1);
const nameSchema = (): v.GenericSchema<string> => v.pipe(v.string(), v.transform(cleanName));
const secretSchema = (): v.GenericSchema<string> => v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));
const keySchema = (): v.GenericSchema<string> => v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));
const uint32 = (): v.GenericSchema<number> => whole(0xffff_ffff);
const perSeat = <Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> =>
  v.pipe(v.array(item), v.maxLength(MAX_SEATS));

export const resignationsSchema = (): v.GenericSchema<Resignation[]> =>
  perSeat(v.object({ seat: seatSchema(), tick: uint32() }));

export const resumptionSchema = (): v.GenericSchema<Resumption> =>
  v.object({ id: uint32(), ticks: uint32(), bytes: uint32() });

const memorySchema = (): v.GenericSchema<RoomMemory> =>
  v.object({
    seats: perSeat(
      v.union([v.object({ key: keySchema(), name: nameSchema() }), v.picklist(['bot', 'empty'])]),
    ),
    owner: v.optional(seatSchema()),
    match: v.optional(v.object({ number: whole(255), seed: uint32() })),
  });

export const rulesSchema = (): v.GenericSchema<RoomRules> =>
  v.object({
    id: v.pipe(v.string(), v.regex(/^[a-z0-9-]{1,64}$/)),
    revision: whole(0xffff),
    options: v.string(),
    assets: v.optional(uint32()),
    players: v.pipe(whole(MAX_SEATS), v.minValue(2)),
    tickRate: v.pipe(v.number(), v.minValue(1), v.maxValue(MAX_TICK_RATE)),
    hasBot: v.boolean(),
  });

const memberSchema = (): v.GenericSchema<MemberMessage> =>
  v.variant('type', [
    v.object({
      type: v.literal('join'),
      version: v.literal(ROOM_VERSION),
      secret: secretSchema(),
      formerSecrets: v.pipe(v.array(secretSchema()), v.maxLength(MAX_FORMER_SECRETS)),
      name: nameSchema(),
      watches: v.boolean(),
      rules: v.optional(rulesSchema()),
      memory: v.optional(memorySchema()),
    }),
    v.object({
      type: v.literal('log'),
      offset: uint32(),
      bytes: v.pipe(v.string(), v.base64()),
      isLast: v.boolean(),
    }),
    v.object({ type: v.picklist(['resign', 'over']), seed: uint32() }),
    v.object({ type: v.picklist(['pong', 'leave']) }),
    v.object({ type: v.literal('name'), name: nameSchema() }),
    v.object({ type: v.literal('ready'), isReady: v.boolean() }),
    v.object({ type: v.literal('sit'), seat: seatSchema() }),
    v.object({ type: v.literal('seat'), seat: seatSchema(), holder: v.picklist(['empty', 'bot']) }),
    v.object({ type: v.literal('rules'), rules: rulesSchema() }),
  ]);

const lobbySchema = (): v.GenericSchema<Lobby> =>
  v.object({
    seats: perSeat(
      v.object({
        holder: v.picklist(['empty', 'bot', 'person']),
        name: nameSchema(),
        isReady: v.boolean(),
        isAway: v.boolean(),
        ping: v.optional(whole(1_000_000)),
      }),
    ),
    spectators: whole(1000),
    seat: v.optional(seatSchema()),
    owner: v.optional(seatSchema()),
  });

const matchSchema = (): v.GenericSchema<MatchStart> =>
  v.object({
    number: whole(255),
    seed: uint32(),
    rules: rulesSchema(),
    names: perSeat(v.nullable(nameSchema())),
    keys: perSeat(v.nullable(keySchema())),
    player: v.optional(seatSchema()),
    resignations: resignationsSchema(),
    resumption: v.optional(v.union([resumptionSchema(), v.literal('waiting')])),
  });

const roomSchema = (): v.GenericSchema<RoomMessage> =>
  v.variant('type', [
    v.object({ type: v.picklist(['ping', 'send log']) }),
    v.object({ type: v.literal('rules'), rules: rulesSchema() }),
    v.object({
      type: v.literal('lobby'),
      lobby: lobbySchema(),
      keys: perSeat(v.nullable(keySchema())),
    }),
    v.object({ type: v.literal('match'), match: v.optional(matchSchema()) }),
    v.object({ type: v.literal('refused'), reason: v.string() }),
  ]);

let fromMember: v.GenericSchema<MemberMessage> | undefined;
let fromRoom: v.GenericSchema<RoomMessage> | undefined;

/** Returns the message, or why it is refused. */
export function readMemberMessage(text: string): MemberMessage | Refusal {
  const message = readJson((fromMember ??= memberSchema()), text);
  if (message) return message;
  const join = readJson(v.object({ type: v.literal('join'), version: v.number() }), text);
  return join && join.version !== ROOM_VERSION ? 'other version' : 'bad message';
}

/** @throws RangeError if a room would refuse the message, which is then a mistake of the caller. */
export function checkMemberMessage(message: MemberMessage): MemberMessage {
  const [issue] = v.safeParse((fromMember ??= memberSchema()), message).issues ?? [];
  if (!issue) return message;
  const wanted = issue.expected ?? 'a whole number';
  throw new RangeError(`${v.getDotPath(issue)} must be ${wanted}, not ${issue.received}.`);
}

export function readRoomMessage(text: string): RoomMessage | undefined {
  return readJson((fromRoom ??= roomSchema()), text);
}

/** Returns `undefined` for a text that is not JSON, or does not fit the schema. */
export function readJson<Value>(
  schema: v.GenericSchema<unknown, Value>,
  text: string,
): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(text), { abortEarly: true });
  } catch {
    return undefined;
  }
}

/** A packet of the hub as a binary message. */
export function numbered(match: number, packet: Uint8Array): Uint8Array<ArrayBuffer> {
  const message = new Uint8Array(1 + packet.length);
  message[0] = match;
  message.set(packet, 1);
  return message;
}
