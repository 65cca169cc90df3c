export const INTERRUPTED = 130;

/** npm and npx pass a Ctrl-C on to a program that has had it from the terminal already. */
const ECHO_MS = 1000;

/** Turns the first Ctrl-C into an abort; a second ends the program. Call the result to stop listening. */
export function abortOnInterrupt(controller: AbortController): () => void {
  let first: number | undefined;
  const listener = (): void => {
    first ??= Date.now();
    if (Date.now() - first > ECHO_MS) process.exit(INTERRUPTED);
    controller.abort();
  };
  process.on('SIGINT', listener);
  return () => void process.off('SIGINT', listener);
}
