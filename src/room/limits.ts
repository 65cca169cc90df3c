/** Past one of these, a room refuses. docs/rooms.md states them. */
export const ROOM_LIMITS = {
  /** Of one message from a device. */
  messageBytes: 2_048,
  /** Of messages that a device has yet to read: more than all of a game's pictures. */
  unreadBytes: 32_000_000,
  /** From one device, and from all in a room; and from a device, however busy the others are. */
  messagesPerSecond: 200,
  roomMessagesPerSecond: 1_000,
  messagesAlwaysTaken: 5,
  /** To one room, in ten seconds. */
  connectionsMade: 400,
  /** To one room at one time, on one node. */
  connections: 200,
  /** From one address, in a minute. */
  wrongCodes: 60,
  /** Named people, with bots and hosts. */
  people: 130,
  /** Over a room's life. */
  arrivals: 1_000,
  pupils: 100,
  /** Characters. */
  name: 24,
  seconds: 3_600,
  /** In a room's log, over all its games. */
  entries: 50_000,
  /** In one game, and from one move. */
  events: 50_000,
  eventsOfMove: 2_000,
} as const;
