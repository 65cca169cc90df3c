/** Something that a user can cause and cure. Its message is complete, so it is shown without a stack. */
export class BoardwrightError extends Error {
  override readonly name: string = 'BoardwrightError';
}
