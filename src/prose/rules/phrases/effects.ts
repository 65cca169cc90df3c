import type { Effect, Effects } from '../../../model/effect.js';
import { amountOf, capitalised, inWords } from '../../../words/english.js';
import { spelledOut } from '../actions.js';
import { numberIn, simplify } from '../simplify.js';
import type { Voice } from '../voice.js';
import { choiceSteps, conditionalSteps, visitSteps } from './branches.js';
import { assignmentClauses, bagClauses } from './changes.js';
import { rollInWords } from './dice.js';
import { gotoInWords, moveInWords } from './movement.js';
import { quantityInWords, templateInWords } from './numbers.js';
import type { Step } from './steps.js';

export function stepsOf(written: Effects, voice: Voice): Step[] {
  const effects = spelledOut(written, voice.definition, voice.namedActions);
  return effects.flatMap((effect, index) => effectSteps(effect, effects[index - 1], voice));
}

function effectSteps(effect: Effect, previous: Effect | undefined, voice: Voice): Step[] {
  const { definition, person } = voice;
  const clause = (deed: string): Step[] => [{ person, deed }];
  switch (effect.kind) {
    default:
      throw new Error('UNBUILT');
    case 'roll':
      return clause(rollInWords(effect.dice, definition.dice));
    case 'move':
      return clause(moveInWords(simplify(effect.steps), voice, previous?.kind === 'roll'));
    case 'goto':
      return clause(gotoInWords(simplify(effect.square), voice));
    case 'set':
    case 'add':
      return assignmentClauses(effect, voice);
    case 'gain':
    case 'spend':
      return bagClauses(effect, voice);
    case 'skip': {
      if (effect.turns === 'forever') return clause('miss every turn until set free');
      const turns = simplify(effect.turns);
      const count = numberIn(turns);
      if (count === undefined) return clause(`miss ${quantityInWords(turns, 'turn', voice)}`);
      return count > 0 ? clause(`miss ${amountOf(count, 'turn')}`) : [];
    }
    case 'release':
      return clause('go free (with no more turns to miss)');
    case 'again':
      return clause(effect.granted ? 'go again' : 'get no extra turn');
    case 'draw': {
      const deck =
        definition.decks.size > 1 ? ` from the ${capitalised(definition.decks.get(effect.deck)!.label)} deck` : '';
      return clause(`draw a card${deck}`);
    }
    case 'choose':
      return choiceSteps(effect, voice);
    case 'if':
      return conditionalSteps(effect, voice);
    case 'others':
    case 'opponent':
      return visitSteps(effect, voice);
    case 'remove':
      return clause(`take the ${effect.jump} off the board for good`);
    case 'run':
      return clause(`follow the rule "${inWords(effect.action)}"`);
    case 'say':
      return [{ person: 'you', deed: `say "${templateInWords(effect.text, voice)}"` }];
  }
}
