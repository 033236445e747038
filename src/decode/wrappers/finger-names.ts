// Fingers as wrappers name them: "Right IndexFinger", "LEFT_THUMB", `rightSlap`.

/** A bit for each word that names a hand or a finger. */
const [RIGHT, LEFT, THUMB, INDEX, MIDDLE, RING, LITTLE, SLAP] = [1, 2, 4, 8, 16, 32, 64, 128];
const FOUR = INDEX | MIDDLE | RING | LITTLE;
const BITS = new Map(
  Object.entries({
    right: RIGHT,
    left: LEFT,
    both: RIGHT | LEFT,
    thumb: THUMB,
    thumbs: THUMB,
    index: INDEX,
    pointer: INDEX,
    middle: MIDDLE,
    ring: RING,
    little: LITTLE,
    pinky: LITTLE,
    slap: SLAP,
    four: SLAP,
  }),
);

/** The position codes of ANSI/NIST-ITL and ISO/IEC 19794-4 for fingers of the right hand, and of the left. */
const POSITIONS = new Map([
  [THUMB, [1, 6]],
  [INDEX, [2, 7]],
  [MIDDLE, [3, 8]],
  [RING, [4, 9]],
  [LITTLE, [5, 10]],
  [FOUR, [13, 14]],
  [INDEX | MIDDLE, [40, 43]],
  [MIDDLE | RING, [41, 44]],
  [RING | LITTLE, [42, 45]],
  [INDEX | MIDDLE | RING, [47, 49]],
  [MIDDLE | RING | LITTLE, [48, 50]],
]);
const BOTH_HANDS = new Map([
  [THUMB, 15],
  [INDEX, 46],
]);

/** What `words` say of hands and fingers, as bits. What several places say is the union of theirs. */
export function namingOf(words: string): number {
  return words.split(' ').reduce((bits, word) => bits | (BITS.get(word) ?? 0), 0);
}

/** The position that a naming stands for, if it stands for just one. */
export function namedPosition(naming: number): number | undefined {
  const hands = naming & (RIGHT | LEFT);
  const fingers = naming & (THUMB | FOUR) || (naming & SLAP && FOUR);
  return hands === (RIGHT | LEFT) ? BOTH_HANDS.get(fingers) : POSITIONS.get(fingers)?.[hands - 1];
}
