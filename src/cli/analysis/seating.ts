import type { BotKind } from '../../bots/kinds.js';
import { seatsOf } from '../../game/setup.js';
import type { Definition } from '../../model/definition.js';
import { quoted } from '../../base/printable.js';
import { counted, listOf } from '../../words/english.js';
import { UsageError } from '../failure.js';
import type { Flags } from '../flags.js';
import { seatsNamed } from '../setup.js';
import type { Method } from './method.js';

export interface Seating {
  /** One a seat. */
  readonly bots: BotKind[];
  /** The names that `--players` gave; a bot has none. */
  readonly names: (string | undefined)[];
}

/** Who chooses in each seat: its own `bot:KIND`, else what `--bots` says, else the default. */
export function seatingFrom(definition: Definition, { players, bots = [] }: Flags, offered: Method['bots']): Seating {
  const kindOf = (name: string): BotKind => {
    const kind = offered.find((each) => each === name.toLowerCase());
    if (kind) return kind;
    throw new UsageError(`this command has no bot called ${quoted(name)}. Choose ${listOf(offered, 'or')}.`);
  };
  const listed = bots.map(kindOf);
  const typed = typeof players === 'object' ? players : [];
  const count = typeof players === 'object' ? players.length : players;
  if (listed.length > 1 && count !== undefined && count !== listed.length) {
    throw new UsageError(
      `--bots names ${listed.length} bots, but --players has ${counted(count, 'seat')}. ` +
        'Name one bot for all seats, or one for each.',
    );
  }
  const named = seatsNamed(typed);
  const seats = seatsOf(definition, count ?? (listed.length > 1 ? listed.length : undefined));
  const botAt = (index: number): BotKind => {
    const general = listed[listed.length > 1 ? index : 0];
    const own = named[index]?.bot;
    if (own === undefined) return general ?? offered[0];
    // A plain `bot` names no kind, so it yields to --bots.
    if (!typed[index]!.includes(':')) return general ?? offered.find((kind) => kind === own) ?? offered[0];
    if (listed.length > 1 && general !== own) {
      throw new UsageError(`seat ${index + 1} is ${own} in --players but ${general} in --bots. Leave one of them out.`);
    }
    return kindOf(own);
  };
  return {
    bots: seats.map((_, index) => botAt(index)),
    names: seats.map((_, index) => (named[index]?.bot ? undefined : named[index]?.name)),
  };
}
