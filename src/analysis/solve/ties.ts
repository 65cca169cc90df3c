// The one rule by which every method chooses among equally good options: the one that ends the game soonest, were
// whoever is behind to play for time; and of those the first on offer. Figures of length and use depend on it.

/** What rounding alone can put between two values that are equal. */
const ROUNDING = 2e-14;
/** The same for two lengths, as a share of them. Sweeps leave far less. */
const SAME_TIME = 1e-10;

export const isTied = (worth: number, best: number): boolean => worth >= best - ROUNDING;

/** A side that is behind cannot be counted on to bring the end nearer. */
export const isBehind = (worth: number): boolean => worth < -ROUNDING;

export const isAsQuick = (turns: number, fewest: number): boolean => turns <= fewest + SAME_TIME * (1 + fewest);
