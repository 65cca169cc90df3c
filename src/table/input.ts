// What a client may send to a host, and what comes of it.

/**
 * A place among the offers. With real dice, the faces of some or all of one roll; none leaves the roll to the seed.
 * From the owner, a quiz's verdict, as a program gives it that pipes in a record's inputs.
 */
export type Reply = number | { readonly faces: readonly number[] } | { readonly isRight: boolean };

export type Input = { readonly number: number } &
  /** Several seats answer a question for all under one number, so `seat` says whose answer it is. */
  (
    | { readonly kind: 'answer'; readonly reply: Reply; readonly seat?: number | undefined }
    /** Lets the seed or a bot answer. `isHurried` plays a whole stretch, for those who need no time to follow it. */
    | { readonly kind: 'playOn'; readonly isHurried?: boolean | undefined }
    | { readonly kind: 'undo'; readonly isConfirmed?: boolean | undefined }
    /** From here on the game plays itself. */
    | { readonly kind: 'watch' }
  );

/**
 * `unconfirmed`: the undo would bring back a question whose answer has been seen. In a room, `notSaved`: it could not
 * be stored, and so was not played; `stopped`: the game failed on it.
 */
export type Outcome =
  'taken' | 'stale' | 'notYours' | 'notOffered' | 'nothingToUndo' | 'unconfirmed' | 'notSaved' | 'stopped';
