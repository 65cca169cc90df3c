import type { Place } from '../tree/place.js';
import type { Template } from '../../model/expression.js';
import type { ExpressionScope } from './names.js';
import { readExpression, typeOf } from './read-expression.js';

export const BRACES = /\{\{|\}\}|\{[^{}]*\}|[{}]/g;

/** A text in which `{player}` is a name, `{expression}` a value, and a doubled brace a brace. */
export function readTemplate(written: string, place: Place, scope: ExpressionScope): Template {
  const parts: Template[number][] = [];
  let [text, from] = ['', 0];
  for (const { 0: found, index: start } of written.matchAll(BRACES)) {
    const end = start + found.length;
    text += written.slice(from, start);
    from = end;
    if (found === '{{' || found === '}}') {
      text += found[0];
    } else if (found.length === 1) {
      const cure = `Write a value as {name}, and a brace itself as ${found}${found}.`;
      place.complain('expression-syntax', `this ${found} has no partner`, cure, { start, end });
    } else {
      if (text) parts.push({ kind: 'text', text });
      text = '';
      parts.push(partOf(written, start + 1, end - 1, place, scope));
    }
  }
  text += written.slice(from);
  return text ? [...parts, { kind: 'text', text }] : parts;
}

function partOf(written: string, start: number, end: number, place: Place, scope: ExpressionScope): Template[number] {
  if (written.slice(start, end).trim() === 'player') return { kind: 'player' };
  const expression = readExpression(written, 'either', place, scope, { start, end });
  return { kind: typeOf(expression), expression };
}
