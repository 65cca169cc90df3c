import { capitalised, definite, isCountable, listOf, lowered, nounFor, plural, withArticle } from '../english.js';
import type { JumpCatalogue, JumpSort, JumpWords, Thing } from '../jumps.js';

/** Each with what a player does there, and where it begins if that is not plainly "on" it. */
const THINGS: Readonly<Record<Thing, readonly [noun: string, follow: string, at?: string]>> = {
  snake: ['snake', "slide down to the snake's tail"],
  ladder: ['ladder', 'climb to the top of the ladder', 'at the foot of'],
  blackHole: ['black hole', 'fall through it to where it comes out'],
  rocket: ['rocket', 'fly to the end of its trail'],
  octopus: ['octopus', 'slide down to the tip of its long arm'],
  dolphin: ['dolphin', 'swim up to the end of its bubbles'],
  crocodile: ['crocodile', 'flee down to the end of its river'],
  vine: ['vine', 'climb up to its flower', 'at the foot of'],
  sledge: ['sledge', 'slide down to the end of its run'],
  skiLift: ['ski lift', 'ride up to its top', 'at the bottom of'],
};

const CLASSIC: Partial<Record<Thing, Partial<JumpWords>>> = {
  snake: {
    reached: 'met a snake',
    from: "the snake's head",
    to: "the snake's tail",
    lead: "If you land on a snake's head,",
    rule: "If you land on a snake's head, slide down to its tail.",
    captionLead: 'If you land on its head,',
    caption: 'If you land on its head, slide down to its tail.',
  },
  ladder: {
    reached: 'reached a ladder',
    from: 'the foot of the ladder',
    to: 'the top of the ladder',
    rule: 'If you land at the foot of a ladder, climb to its top.',
    captionLead: 'If you land at its foot,',
    caption: 'If you land at its foot, climb to its top.',
  },
};

/** Labels that take an article, though written with a capital. Any other single word may be a name. */
const COMMON =
  /^(slide|chute|trap(door)?|hole|pit|tunnel|wormhole|portal|whirlpool|waterfall|avalanche|tornado|storm|comet|meteor|eel|shark|spider|monster|ghost|witch|lift|elevator|escalator|staircase|bridge|shortcut|rainbow|beanstalk|broom(stick)?|kite|bubble|spring|trampoline|unicorn|train|plane|boat)$/i;

const WAY = { snake: 'down', ladder: 'up' };

function nounWords(noun: string, sort: JumpSort, follow: string, at = 'on'): JumpWords {
  const [one, several] = [withArticle(noun), plural(noun)];
  const lead = `If you land ${at} ${one},`;
  const captionLead = at === 'on' ? 'If you land on it,' : lead;
  return {
    name: capitalised(noun),
    several,
    listed: `${capitalised(several)}:`,
    noun: (count) => (count === 1 ? noun : several),
    key: `${noun} ${WAY[sort]} to`,
    met: `${capitalised(one)}!`,
    removed: `The ${noun} is gone for good.`,
    reached: `landed ${at} ${one}`,
    from: `the square where the ${noun} begins`,
    to: `the square to which the ${noun} leads`,
    follow,
    remove: `take the ${noun} off the board for good`,
    lead,
    rule: `${lead} ${follow}.`,
    captionLead,
    caption: `${captionLead} ${follow}.`,
    where: (list) => `The ${list.length === 1 ? `${noun} leads` : `${several} lead`} from ${listOf(list)}.`,
    many: (count) => `There are ${count} ${several}.`,
  };
}

export const jumps: JumpCatalogue = {
  of(thing, sort) {
    const [noun, follow, at] = THINGS[thing];
    return { ...nounWords(noun, sort, follow, at), ...CLASSIC[thing] };
  },
  labelled(label, sort) {
    const noun = COMMON.test(label) ? lowered(label) : nounFor(label, true);
    const follow = `go ${WAY[sort]} to the other end`;
    const words = nounWords(noun, sort, follow);
    if (/^(?!(an?|the) )\p{Ll}.*\p{L}$/u.test(noun) && !isCountable(noun)) return words;
    // "Grandma", "the stairs", "The Big Drop".
    const [name, it] = [capitalised(label), /^(an?|the) /.test(noun) ? noun : definite(noun)];
    return {
      ...words,
      name,
      several: noun,
      listed: `${name}:`,
      noun: () => `× ${noun}`,
      met: /[.!?]$/.test(name) ? name : `${name}!`,
      removed: `Gone for good: ${it}.`,
      reached: `landed on ${it}`,
      from: `the near end of ${it}`,
      to: `the far end of ${it}`,
      remove: `take ${it} off the board for good`,
      lead: `If you land on ${it},`,
      rule: `If you land on ${it}, ${follow}.`,
      where: (list) => `${name}: from ${listOf(list)}.`,
      many: (count) => `${name}: on ${count} squares.`,
    };
  },
  classic: {
    heading: 'Snakes and ladders',
    from: 'the near end of the snake or ladder',
    to: 'the far end of the snake or ladder',
    distinct: 'No two snakes or ladders are the same length.',
    diagonal: 'Each snake or ladder is one row and one column long.',
  },
  pair(down, up) {
    const heading = capitalised(`${down.several} and ${up.several}`);
    return {
      heading,
      from: 'the square where the way up or down begins',
      to: 'the square where the way up or down ends',
      distinct: `${heading} each lead a different distance.`,
      diagonal: `${heading} each lead one row and one column away.`,
    };
  },
};
