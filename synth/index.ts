/**
 * Seeded synthetic prints, and faults to put into any grey print with dark ridges at about 500 ppi.
 * A fault is `(image, strength, seed) => image`: strength 0 changes nothing, 0.7 is plainly visible and 1 is severe.
 * Nothing here changes its input.
 */
export { partial, residue } from './faults/platen.ts';
export { blurred, coarse, lowContrast, noisy } from './faults/sensor.ts';
export { dry, wet } from './faults/skin.ts';
export { NOT_PRINT_KINDS, type NotPrintKind, type NotPrintOptions, synthesizeNotPrint } from './not-prints.ts';
export { PATTERNS, type Pattern } from './orientation.ts';
export { type CaptureOptions, type SimulatedCapture, synthesizeCapture } from './person.ts';
export { type PrintOptions, synthesizePrint } from './print.ts';
export { type Slap, type SlapOptions, synthesizeSlap } from './slap.ts';
export { inverted, rescaled, shifted, turned, withMargins } from './variants.ts';
