/**
 * One person's captures. Each change enrols them afresh, as the command would, so that a capture can be taken back, or
 * a finger be called absent after the scanner has missed it.
 */
import { decodeEach } from '../../src/decode/index.ts';
import { enrolPerson, type PersonReport } from '../../src/enrol/person.ts';
import { fingersAt, isPalm, type Positioned } from '../../src/image/positions.ts';
import type { Image } from '../../src/index.ts';
import { type Given, type Picture, pictureOf, type Scored, score, scorerOf } from './scoring.ts';
import { simulateCapture, type Touch } from './simulated-person.ts';

export interface EnrolmentSettings {
  model: string;
  /** What to ask for. */
  positions: number[];
  absent: number[];
}

export interface Standing extends PersonReport {
  /** The print that is kept of each finger that has one. */
  pictures: Map<number, Picture>;
  /** The images of the latest step, each with the enrolment's verdict on it. */
  latest: Scored[];
}

interface NamedFile {
  name: string;
  content: ArrayBuffer | string;
}

/** Three attempts at a card's 14 images, with some to spare. Each print is compared with every other. */
const MAX_IMAGES = 50;

/** The images that came together: one capture, or what some records hold. */
const steps: (Image & Positioned)[][] = [];

/** Forgets all but the first `count` steps. */
export function keepSteps(count: number): void {
  steps.length = count;
}

function checkRoom(more: number): void {
  if (steps.flat().length + more > MAX_IMAGES) {
    throw new Error(`expected one person's captures, at most ${MAX_IMAGES} images, but got more`);
  }
}

export function takeSimulated(touch: Touch): void {
  checkRoom(1);
  steps.push([{ ...simulateCapture(touch), position: touch.position }]);
}

/** Takes all the files or none. An image that comes alone, and does not say what it shows, is the one that is `due`. */
export async function takeFiles(files: NamedFile[], given: Given, due?: number): Promise<void> {
  const images: (Image & Positioned)[] = [];
  for (const { name, content } of files) {
    try {
      for await (const entry of decodeEach(content, given)) {
        if (entry.error) throw entry.error;
        if (!isPalm(entry.position)) checkRoom(images.push(entry));
      }
    } catch (cause) {
      throw files.length > 1 ? new Error(`In ${name}: ${(cause as Error).message}`) : cause;
    }
  }
  if (images.length === 0) throw new Error('expected fingers, but got only palms');
  const unnamed = images.find(({ position }) => fingersAt(position).length === 0);
  if (unnamed) {
    if (images.length > 1)
      throw new Error('These do not all say which fingers they show. Choose one at a time, as asked.');
    if (!due) throw new Error('No finger is due. Go on to the next person first.');
    unnamed.position = due;
  }
  steps.push(images);
}

export async function standing({ model, positions, absent }: EnrolmentSettings): Promise<Standing> {
  const scorer = await scorerOf(model);
  const captures = steps.flatMap((images, file) => images.map((image, index) => ({ file, index, image })));
  const { report, kept } = await enrolPerson(captures, { scorer, absent, expect: positions });
  const pictures = new Map<number, Picture>();
  for (const { finger, image } of kept) if (image) pictures.set(finger, await pictureOf(image));
  const latest: Scored[] = [];
  for (const { file, index, fingers, ...verdict } of report.attempts) {
    if (file !== steps.length - 1) continue;
    const scored = await score(scorer, { ...steps[file][index], absent: report.absent }, 1);
    const own = fingersAt(verdict.position).length > 1 ? { fingers } : { sameAs: fingers[0]?.sameAs };
    latest.push({ ...scored, report: { ...scored.report, ...verdict, ...own } });
  }
  return { ...report, pictures, latest };
}
