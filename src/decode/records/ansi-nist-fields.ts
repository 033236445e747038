// What the fields of Type-4 and Type-14 records mean, in the traditional encoding and in XML alike.
import { WORKING_PPI } from '../../image/resolution.ts';
import { NFIQ1, NOT_COMPUTED, type StoredQuality } from '../../image/stored-quality.ts';
import type { Density, Part } from '../codec.ts';
import { densityOf, INCHES } from '../density.ts';
import { fingerPart, SCALE_UNITS } from './finger.ts';

/** The numbers of the fields that are read. */
export const TYPE_14 = {
  width: 6,
  height: 7,
  units: 8,
  x: 9,
  y: 10,
  compression: 11,
  depth: 12,
  position: 13,
  missing: 18,
  nfiq: 22,
  quality: 24,
};

/** A field's subfields, each a list of items in the standard's order. */
export type FieldReader = (name: keyof typeof TYPE_14) => string[][];

/** Field 14.018's codes for an amputated finger and for one that could not be printed. A scar (SR) leaves a print. */
const ABSENT_CODE = /^(XX|UP)$/i;
/** The fingers at the positions that are no finger's own number: the plain thumbs and the slaps. */
const FINGERS_AT: Record<number, number[]> = { 11: [1], 12: [6], 13: [2, 3, 4, 5], 14: [7, 8, 9, 10], 15: [1, 6] };

/** A Type-4 image is at 500 ppi, unless it is `native`: then Type-1 states its resolution, in pixels a millimetre. */
export function type4Density(isNative: boolean, nominal: string, native: string): Density | undefined {
  const perMillimetre = Number(nominal) || Number(native);
  return isNative ? densityOf(perMillimetre, perMillimetre, INCHES.millimetre) : [WORKING_PPI, WORKING_PPI];
}

export function absentFingers(field: FieldReader): number[] {
  return field('missing')
    .filter(([, code]) => ABSENT_CODE.test(code))
    .flatMap(([position]) => FINGERS_AT[Number(position)] ?? Number(position))
    .filter((finger) => Number.isInteger(finger) && finger >= 1 && finger <= 10);
}

function storedQuality(field: FieldReader, own: number): StoredQuality[] {
  const value = ([position, score]: string[], numbers: object): StoredQuality => ({
    score: Number.parseInt(score, 10),
    ...numbers,
    ...(Number(position) !== own && Number(position) > 0 && { position: Number(position) }),
  });
  const registered = ([, , vendor, algorithm]: string[]): object =>
    /^[\da-f]{1,4} \d{1,5}$/i.test(`${vendor} ${algorithm}`)
      ? { vendor: Number.parseInt(vendor, 16), algorithm: Number(algorithm) }
      : {};
  return [
    ...field('nfiq').map((items) => value(items, NFIQ1)),
    ...field('quality').map((items) => value(items, registered(items))),
  ].filter(({ score }) => score >= 0 && score !== NOT_COMPUTED);
}

export function type14Part(field: FieldReader, data: Uint8Array): Part {
  const text = (name: keyof typeof TYPE_14): string => field(name)[0]?.[0] ?? '';
  const number = (name: keyof typeof TYPE_14): number => Number.parseInt(text(name), 10);
  const position = number('position');
  return fingerPart({
    position: position >= 0 ? position : undefined,
    absent: absentFingers(field),
    storedQuality: storedQuality(field, position),
    density: densityOf(number('x'), number('y'), SCALE_UNITS[number('units')]),
    width: number('width'),
    height: number('height'),
    depth: number('depth'),
    storage: /^(NONE|0)$/i.test(text('compression')) ? 'bytes' : 'file',
    data,
  });
}

/** The record of an absent finger has no image to carry the news, so the transaction's other images carry it. */
export function withAbsent(parts: Part[], fingers: number[]): Part[] {
  return parts.map((part) => {
    const absent = new Set([...(part.absent ?? []), ...fingers]);
    return { ...part, absent: [...absent].sort((a, b) => a - b) };
  });
}
