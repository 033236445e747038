/** What the person should do about each hint, in words that a kiosk can show. */
export const HINT_TEXT = {
  'no-finger': 'Place your finger on the scanner.',
  'multiple-fingers': 'Use one finger at a time.',
  'too-small': 'Lay your finger flat, so that more of it touches.',
  'move-left': 'Move your finger to the left.',
  'move-right': 'Move your finger to the right.',
  'move-up': 'Move your finger up.',
  'move-down': 'Move your finger down.',
  'off-centre': 'Put the middle of your fingertip on the scanner.',
  'lower-joint': 'Use your fingertip, not the joint below it.',
  'too-dry': 'Press a little harder, or moisten your finger.',
  'too-wet': 'Dry your finger, and press more lightly.',
  blurred: 'Hold your finger still.',
  'low-contrast': 'The print is faint. Press evenly and try again.',
  residue: 'Wipe the scanner, then try again.',
  coarse: 'Sweep your finger slowly and evenly.',
  'broken-frame': 'The scanner garbled the image. Try again.',
  photograph: 'Use a fingerprint scanner, not a camera.',
  'low-resolution': 'The resolution is too low. Use the original image.',
  'poor-quality': 'Lift your finger and try again.',
} as const;

export type Hint = keyof typeof HINT_TEXT;
