// What a room tells a device. What a device may send is in message-schema.ts.

import type { GameRecord } from '../engine/game/record.js';
import type { Image } from '../file/model/image.js';
import type { Outcome } from '../table/input.js';
import type { View } from '../table/view.js';

/** Grows when a device of another version would misread a message. */
export const PROTOCOL = 1;

/** A seat that nobody has is missing from the list of these. */
export interface Person {
  readonly id: number;
  /** Safe to print. */
  readonly name: string;
  readonly icon?: string;
  /** In a class, the group. Without one, they watch. */
  readonly seat?: number;
  /** Where seats are partners. */
  readonly team?: number;
  /** `screen`: they play at the host's. */
  readonly playsOn: 'device' | 'screen' | 'bot';
  readonly isHost?: true;
  readonly isAway?: true;
  /** At an open question for all. In a class, only hosts are told. */
  readonly hasAnswered?: true;
}

/** The room around the game, as one device may know it. */
export interface RoomView {
  /** In the device's language. `seats` are the counts of players that it takes. */
  readonly game: {
    readonly name: string;
    readonly language: string;
    readonly seats: readonly number[];
    readonly hasTokenImages?: true;
    /** Of its theme's table, and of the ink on that. */
    readonly colours?: { readonly table: string; readonly ink: string };
  };
  readonly phase: 'lobby' | 'playing' | 'over';
  /** What `start` and `lobby` must name. */
  readonly number: number;
  /** How many there are, once that is settled. */
  readonly seats?: number;
  /** A pupil is told only of their own group. */
  readonly people: readonly Person[];
  /** The id of this device's person, once it has joined. */
  readonly me?: number;
  readonly isHost: boolean;
  readonly isLocked: boolean;
  readonly canStart: boolean;
  /** The game's dice come from a seed that the host gave. */
  readonly isSeeded: boolean;
  /** Whether `record` would be given now. */
  readonly hasRecord: boolean;
  readonly class?: {
    readonly pupils: number;
    /** The game begins when so many are there. */
    readonly expected?: number;
    readonly hasMadeUpNames: boolean;
    /** The person whose turn it is to choose for their group, at a choice. */
    readonly chooser?: number;
  };
  /** At an open question for all. Those who are away are not counted, unless they have answered. */
  readonly answering?: {
    readonly given: number;
    readonly of: number;
    readonly millisecondsLeft?: number;
    /** The group whose turn it is, where the others' answers move nobody. */
    readonly countsFor?: number;
  };
  /** Why the game cannot go on from here. */
  readonly stopped?: string;
  /** For a host in the lobby or after a game: the games that `lobby` takes. */
  readonly shelf?: readonly { readonly id: string; readonly name: string }[];
}

/** `lost`: the line broke, and it may or may not have been taken. */
export type RoomOutcome =
  | Outcome
  | 'locked'
  | 'full'
  | 'badName'
  | 'nameTaken'
  | 'iconTaken'
  | 'tooFewPlayers'
  | 'tooLong'
  | 'tooFast'
  | 'lost';

export interface Answer {
  readonly outcome: RoomOutcome;
  /** Where the game or the store has refused: why, in English. */
  readonly cause?: string;
  readonly record?: GameRecord;
  readonly ticket?: string;
  /** By a token's place in the file. */
  readonly tokenImages?: readonly (Image | null)[];
}

/** Why a device is turned away for good. */
export type Farewell = 'noSuchRoom' | 'removed' | 'locked' | 'otherVersion' | 'tooManyTries';

/** One message. `answer` comes with, or after, the view of what its request did. */
export interface Told {
  readonly room?: RoomView | undefined;
  readonly view?: View | undefined;
  readonly answer?: (Answer & { readonly id: number }) | undefined;
  readonly farewell?: Farewell;
  /** The device has been silent, and is cut off unless it sends something. */
  readonly asksForCheck?: true;
  /** The host is quitting, so the break that follows is no fault of the network. */
  readonly isStopping?: true;
}
