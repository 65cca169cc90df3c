import type { JSX } from 'preact';
import { spelt } from '../../room/link.js';
import { roomWords } from '../../words/room/catalogue.js';
import { useWords } from '../parts.js';
import { visits } from './device.js';

/** The way back to this device's rooms, from a server's front page. */
export function Visits(): JSX.Element {
  const { back } = roomWords(useWords()).entrance;
  return (
    <>
      {visits().map(({ link, game }) => (
        <a class="quiet visit" href={link}>
          {back} · {game} · {spelt(link.split('/').at(-1)!)}
        </a>
      ))}
    </>
  );
}
