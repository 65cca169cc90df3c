import { Type, type Static, type TObject, type TProperties, type TLiteral, type TString } from '@sinclair/typebox';
import { LIMITS } from '../file/model/limits.js';
import { ROOM_LIMITS } from './limits.js';

// All that a device may send. At run time, import only the types, and the validator that is made from this.

const closed = { additionalProperties: false };
const Text = (most: number): TString => Type.String({ pattern: `^[\\s\\S]{0,${most}}$` });
const Count = Type.Integer({ minimum: 0, maximum: 1e9 });
const Token = Type.String({ pattern: '^[0-9a-f]{32}$' });
const Seat = Type.Integer({ minimum: 1, maximum: LIMITS.players });
const Name = Text(200);
const Language = Type.String({ pattern: '^[A-Za-z0-9-]{1,35}$' });

function request<Kind extends string, Keys extends TProperties>(
  kind: Kind,
  keys: Keys,
): TObject<Keys & { kind: TLiteral<Kind> }> {
  return Type.Object({ kind: Type.Literal(kind), ...keys }, closed);
}

/** Sent with each connection. `cursor` is the last number that the device has seen. */
export const HelloSchema = Type.Object(
  { protocol: Count, code: Text(40), token: Token, language: Language, cursor: Count, ticket: Type.Optional(Token) },
  closed,
);

/** `number` is that of the view, or of the `RoomView`, from which it was sent. */
export const RequestSchema = Type.Union([
  request('answer', { number: Count, reply: Count, seat: Type.Optional(Seat) }),
  request('playOn', { number: Count }),
  /** Only asks for a reply, to learn that the line is alive. */
  request('check', {}),
  /** Takes a free seat, or a place in a group; else watches by name. `icon` is one of `TOKENS`, or a `pictureToken`. */
  request('join', { name: Name, icon: Type.Optional(Text(4)) }),
  /** The pictures among the game's tokens, which are needed before there is a table. */
  request('tokenImages', {}),
  request('leave', {}),
  request('record', {}),

  // The rest are the host's.
  /** But anybody may take back their own moves of a throw. */
  request('undo', { number: Count, isConfirmed: Type.Optional(Type.Boolean()) }),
  /** The first game, or another with the same people. */
  request('start', { number: Count }),
  /** Back to the lobby, where seats can change; with `game`, for another game of the shelf. */
  request('lobby', { number: Count, game: Type.Optional(Text(100)) }),
  /** A bot of this kind, or else a person at the host's screen. Whoever had the `seat` then watches. */
  request('add', { name: Type.Optional(Name), bot: Type.Optional(Text(20)), seat: Type.Optional(Seat) }),
  /** Hands a seat to this person, who swaps with its holder. In a class, moves them to that group. */
  request('seat', { person: Count, seat: Seat }),
  /** With the name of one who is away, and confirmed, they take that person's place. */
  request('rename', { person: Count, name: Name, isConfirmed: Type.Optional(Type.Boolean()) }),
  request('remove', { person: Count }),
  /** Makes a device that has joined a host too, so that no token need be shown. In a class it leaves its group. */
  request('makeHost', { person: Count }),
  /** Gives a ticket that makes the one device which first brings it a host. */
  request('ticket', {}),
  request('lock', { isLocked: Type.Boolean() }),
  /** Gives every pupil a made-up name, and those still to come. */
  request('makeUpNames', {}),
  /** Closes a question for all, whoever has yet to answer. */
  request('close', { number: Count }),
  request('delete', {}),
]);

/** What is posted to make a room. */
export const PlanSchema = Type.Object(
  {
    /** The id of a game on the shelf, or a whole game file as data. */
    game: Type.Unsafe<string | Readonly<Record<string, unknown>>>({ type: ['string', 'object'] }),
    /** That of the device which will be the host. */
    token: Token,
    /** As for `--players`: a name sits at the host's screen, and `guest` is a seat for a device. */
    players: Type.Optional(Type.Array(Name, { maxItems: LIMITS.players })),
    groups: Type.Optional(Seat),
    pupils: Type.Optional(Type.Integer({ minimum: 1, maximum: ROOM_LIMITS.pupils })),
    seconds: Type.Optional(Type.Integer({ minimum: 1, maximum: ROOM_LIMITS.seconds })),
    layout: Type.Optional(Type.Union([Type.Literal('fixed'), Type.Literal('random')])),
    size: Type.Optional(Count),
    /** For the first game, whose dice can then be foreseen. */
    seed: Type.Optional(Type.Integer({ minimum: 0, maximum: Number.MAX_SAFE_INTEGER })),
    /** That of made-up names. */
    language: Type.Optional(Language),
  },
  closed,
);

export const MessageSchema = Type.Object({
  hello: Type.Optional(HelloSchema),
  request: Type.Optional(RequestSchema),
  plan: Type.Optional(PlanSchema),
});

export type Hello = Static<typeof HelloSchema>;
export type Request = Static<typeof RequestSchema>;
export type RoomPlan = Static<typeof PlanSchema>;
