// The one loop that drives a table on any screen: show what has happened, then ask a person, or let the seed or a bot
// move, or wait for somebody else. A face says only how each step looks and how long it takes.
//
// Every step belongs to one number of the log. An undo, another player's move or leaving closes that number; the face
// then ends its step as soon as it can, and the loop begins again from the table as it now is.

import { askingOf, type Asking } from './asking.js';
import type { Client } from './client.js';
import type { Reply } from './input.js';
import type { ShownQuestion } from './view.js';

export interface Face {
  /** It needs no time to follow the game, so the seed and the bots play whole stretches at once. */
  readonly isHurried?: boolean;
  /** The client has a new narrator: go to the present without acting it out. */
  startOver(remark: string | undefined): void;
  /** Shows all that has not been shown. */
  show(number: number): Promise<void> | void;
  /** Undefined if there is no reply after all, and then an open question is asked again. */
  ask(number: number, asking: Asking): Promise<Reply | undefined>;
  /** Leaves time to read before somebody else answers. */
  wait(number: number, question: ShownQuestion): Promise<void>;
  /** Shows the result, until the players leave or undo. */
  end(number: number): Promise<void> | void;
}

/** Plays until the client leaves. An error of the game, such as a turn that never ends, is thrown from here. */
export async function runTable(client: Client, face: Face): Promise<void> {
  while (!client.hasLeft) {
    const restart = client.takeRestart();
    if (restart) face.startOver(restart === 'undo' ? client.setting.words.table.takenBack : undefined);
    const { number } = client;
    await client.whileShowing(() => face.show(number));
    if (!client.isOpen(number)) continue;

    const { waiting } = client.state;
    if (waiting.for === 'nobody') await face.end(number);
    else if (waiting.for === 'you') {
      const reply = await face.ask(number, askingOf(waiting.question, client.setting));
      if (reply !== undefined) await client.send({ kind: 'answer', number, reply, seat: waiting.question.seat });
    } else {
      await face.wait(number, waiting.question);
      if (!client.isOpen(number) || client.state.waiting.for !== waiting.for) continue;
      if (waiting.for === 'others') await client.whenClosed(number);
      else await client.send({ kind: 'playOn', number, isHurried: face.isHurried });
    }
  }
}
