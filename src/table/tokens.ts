import { printable } from '../base/printable.js';
import { charactersOf, widthOf } from '../base/width.js';
import type { Definition } from '../file/model/definition.js';
import type { Image } from '../file/model/image.js';
import { seatsOfTeam } from '../file/model/seating.js';
import { seatColours } from '../telling/picture/palette.js';
import { teamNameOf, type Setting } from '../telling/prose/narration/setting.js';

/** What the players have chosen to be known by. It bears on no rule, and is kept in the record. */
export interface TeamsAndTokens {
  /** The name of each team. */
  readonly teams?: readonly string[] | undefined;
  /** By seat; an empty one leaves the seat what it would have had. */
  readonly tokens?: readonly string[] | undefined;
}

/** What set-up offers, in the order of `words.setUp.tokenNames`. Each is one code point, and two columns wide. */
export const TOKENS = [...'🐶🐱🦊🐸🐼🐵🦄🐙🐢🐝🦖🐧🚀🚗👑🤖'];

/** How a room's lobby shows a bot. A person may pick it, but is never given it. */
export const BOT_TOKEN = '🤖';

/** What is picked for the picture in this place among a file's tokens, from 0. */
export const pictureToken = (place: number): string => `@${place + 1}`;

const isPicture = (token = ''): boolean => /^@[1-9]\d*$/.test(token);

/** The picture that a picked token stands for, if any. */
export function imageOfToken(token: string, images: Definition['tokenImages']): Image | undefined {
  return isPicture(token) ? images[Number(token.slice(1)) - 1] : undefined;
}

/** How a seat is known. All of it is safe to print. */
export interface Look {
  readonly name: string;
  /** A character or two, unlike every other seat's. */
  readonly token: string;
  /** Stands in place of the token, wherever a picture can. */
  readonly image?: Image | undefined;
  /** `#rrggbb` */
  readonly colour: string;
}

/** Partners come together, the first of each team with its name. There are no teams where all play together. */
export function seatsByTeam(setting: Setting): { readonly seat: number; readonly team?: string }[] {
  const { definition, names } = setting;
  const { teams = 0 } = definition;
  if (teams < 2) return names.map((_, index) => ({ seat: index + 1 }));
  return Array.from({ length: teams }, (_, index) => index + 1).flatMap((team) =>
    seatsOfTeam(definition, names.length, team).map((seat, place) =>
      place > 0 ? { seat } : { seat, team: teamNameOf(team, setting) },
    ),
  );
}

/** By seat. A token is the one that was picked, the file's, or else initials. */
export function looksOf(
  { definition, names }: Pick<Setting, 'definition' | 'names'>,
  picked: TeamsAndTokens['tokens'] = [],
  isUsable: (token: string) => boolean = () => true,
): Look[] {
  const images = names.map((_, index) => {
    const own = pictureToken(index);
    return imageOfToken(picked[index] || (picked.includes(own) ? '' : own), definition.tokenImages);
  });
  const wishes = names.map((name, index) => [
    isPicture(picked[index]) ? '' : (charactersOf(printable(picked[index] ?? '').trim())[0] ?? ''),
    images[index] ? '' : printable(definition.tokens[index] ?? ''),
    ...initialsOf(printable(name), index + 1),
  ]);
  const chosen = new Map<number, string>();
  const isFree = (token: string): boolean => ![...chosen.values()].includes(token);

  // Two who would get the same initial both take their next wish, so that neither is mistaken for the other.
  for (let rank = 0; rank < wishes[0]!.length; rank++) {
    const open = wishes.flatMap((list, index) => (chosen.has(index) ? [] : { index, token: list[rank]! }));
    for (const { index, token } of open) {
      const alone = open.every((other) => other.index === index || other.token !== token);
      if (alone && widthOf(token) > 0 && isUsable(token) && isFree(token)) chosen.set(index, token);
    }
  }
  const colours = seatColours(definition, names.length);
  return names.map((name, index) => ({
    name: printable(name),
    token: chosen.get(index) ?? `#${index + 1}`,
    ...(images[index] && { image: images[index] }),
    colour: colours[index]!,
  }));
}

/** From the best down: "A" for Ann Lee, then "AL", then "An", then "A3" by her seat. A numbered name keeps its number: "P2". */
function initialsOf(name: string, seat: number): [string, string, string, string] {
  const words = name.trim().split(/\s+/);
  const [letter = '', second = ''] = charactersOf(words[0]!);
  const first = charactersOf(letter.toUpperCase())[0] ?? '';
  const surname = words.length > 1 ? words.at(-1)! : '';
  if (/^\d{1,2}$/.test(surname)) return [first + surname, '', '', ''];
  const narrow = (token: string): string => (widthOf(token) <= 2 ? token : '');
  return [
    /\d/.test(first) ? '' : first,
    surname && narrow(first + charactersOf(surname)[0]!),
    narrow(first + second),
    /^\p{L}/u.test(first) ? narrow(first + seat) : '',
  ];
}
