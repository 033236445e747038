/** Guides one person through ten fingers, from simulated hands or the user's files. */
import type { Remote } from 'comlink';
import { counted } from '../src/display/figures.ts';
import { fingerName, positionName } from '../src/display/fingers.ts';
import { byId, setText } from './dom.ts';
import { Hands } from './hands.ts';
import { MISTAKES, type Mistake } from './mistakes.ts';
import { chosenModel } from './models.ts';
import { revealResult, show, showCaptures, showProgress } from './result.ts';
import { nameOfFiles, type Source } from './source.ts';
import { capturesOf, wordingOf } from './wording.ts';
import type { Standing } from './worker/enrolment.ts';
import type { Given } from './worker/scoring.ts';
import type { Api } from './worker.ts';

/** One capture, or files that were chosen together. */
interface Step {
  name: string;
  /** Absent for a simulated capture. */
  sources?: Source[];
}

const READY = 'Simulate the capture that is asked for, or choose a file of it. A record fills in all its fingers.';

const scanner = byId<HTMLSelectElement>('scanner');
const mistake = byId<HTMLSelectElement>('mistake');

/** What to do now, and a line on how far the enrolment is. */
function promptOf({ next, fingers, attempts, absent }: Standing): [prompt: string, progress: string] {
  const names = (list: number[]): string => list.map(fingerName).join(', ');
  const done = fingers.filter(({ accept, exhausted }) => accept || exhausted).length;
  if (next) {
    const attempt = attempts.filter(({ position }) => position === next).length + 1;
    const prompt = `${positionName(next)}${attempt > 1 ? ', again' : ''}`;
    return [prompt, `Attempt ${attempt} · ${done} of ${counted(fingers.length, 'finger')} done`];
  }
  const poor = fingers.flatMap(({ finger, exhausted }) => (exhausted ? finger : []));
  const notes = [
    `${counted(done, 'finger')} kept`,
    poor.length > 0 && `poor: ${names(poor)}`,
    absent.length > 0 && `absent: ${names(absent)}`,
  ];
  return ['Enrolment complete', notes.filter(Boolean).join(' · ')];
}

export class Guide {
  readonly #worker: Remote<Api>;
  readonly #hands = new Hands((finger) => this.#run(() => this.#absent.delete(finger) || this.#absent.add(finger)));
  readonly #absent = new Set<number>();
  /** Those whose images the worker holds. */
  #steps: Step[] = [];
  /** The latest step, if it could not be taken. */
  #refused?: Step & { error: string };
  #shown?: Step;
  #standing?: Standing;
  #person = 1;
  #working: Promise<void> = Promise.resolve();

  constructor(worker: Remote<Api>) {
    this.#worker = worker;
    mistake.append(...Object.entries(MISTAKES).map(([name, { title }]) => new Option(title, name)));
    scanner.addEventListener('change', () => this.refresh());
    byId('simulate').addEventListener('click', () => this.#run(() => this.#simulate()));
    byId('next-person').addEventListener('click', () => this.clear());
    byId('undo').addEventListener('click', () => this.#run(() => this.#undo()));
  }

  /** The user's files never join a simulated person's captures. */
  add(sources: Source[], given: Given): void {
    this.#run(async () => {
      if (this.#steps.some((step) => !step.sources)) await this.#forget();
      await this.#takeFiles(sources, given);
    });
  }

  /** Reads the latest files again as the user describes them. */
  give(given: Given): void {
    this.#run(async () => {
      const sources = (this.#refused ?? this.#steps.at(-1))?.sources;
      if (!sources) return;
      await this.#undo();
      await this.#takeFiles(sources, given);
    });
  }

  clear(): void {
    this.#run(() => this.#forget());
  }

  refresh(): void {
    this.#run(() => {});
  }

  /** Makes one change at a time, each on the standing that the last one left. */
  #run(change: () => unknown): void {
    byId('guide').ariaBusy = 'true';
    const working = this.#working
      .then(change)
      .then(() => this.#show())
      .catch((error) => setText('notice', error.message))
      .then(() => {
        byId('guide').ariaBusy = String(this.#working !== working);
      });
    this.#working = working;
  }

  async #stand(): Promise<Standing> {
    const positions = scanner.value.split(' ').map(Number);
    this.#standing = await this.#worker.standing({ model: chosenModel(), positions, absent: [...this.#absent] });
    return this.#standing;
  }

  async #keep(count: number): Promise<void> {
    this.#steps = this.#steps.slice(0, count);
    this.#refused = undefined;
    await this.#worker.keepSteps(this.#steps.length);
    await this.#stand();
  }

  #undo(): Promise<void> {
    return this.#keep(this.#refused ? Infinity : -1);
  }

  #forget(): Promise<void> {
    this.#person++;
    this.#absent.clear();
    this.#shown = undefined;
    return this.#keep(0);
  }

  async #take(step: Step, hand: () => Promise<void>): Promise<void> {
    if (!byId('guide').hidden) showProgress(step.name, '');
    this.#refused = undefined;
    try {
      await hand();
      this.#steps.push(step);
    } catch (error) {
      this.#refused = { ...step, error: (error as Error).message };
    }
  }

  #takeFiles(sources: Source[], given: Given): Promise<void> {
    return this.#take({ name: nameOfFiles(sources), sources }, async () => {
      const files = await Promise.all(sources.map(async ({ name, read }) => ({ name, content: await read() })));
      await this.#worker.takeFiles(files, given, this.#standing?.next);
    });
  }

  async #simulate(): Promise<void> {
    const position = this.#standing?.next;
    if (!position) return;
    const touch = { seed: this.#person, position, attempt: this.#steps.length, absent: [...this.#absent] };
    const chosen = (mistake.value || undefined) as Mistake | undefined;
    mistake.value = '';
    await this.#take({ name: 'simulated' }, () => this.#worker.takeSimulated({ ...touch, mistake: chosen }));
  }

  async #show(): Promise<void> {
    const standing = await this.#stand();
    this.#hands.show(standing);
    const [prompt, progress] = promptOf(standing);
    setText('prompt', prompt);
    setText('enrolled', progress);
    this.#showControls(standing.next);
    if (byId('guide').hidden) return;
    const step = this.#refused ?? this.#steps.at(-1);
    if (this.#refused) show(this.#refused.name, { ...wordingOf(this.#refused), verdict: 'Not taken' });
    else if (step) showCaptures(step.name, capturesOf(step.name, standing.latest, true));
    else show('no capture yet', { verdict: 'Ready', tone: '', advice: [{ text: READY }] });
    if (step && step !== this.#shown) revealResult();
    this.#shown = step;
  }

  /** The focus moves from a button that goes to the one that takes its place. */
  #showControls(next?: number): void {
    const focused = document.activeElement?.closest<HTMLElement>('.steps > *');
    const source = this.#steps.some(({ sources }) => sources) ? 'choose-next' : 'simulation';
    const offered = next ? source : 'next-person';
    for (const id of ['simulation', 'choose-next', 'next-person']) byId(id).hidden = id !== offered;
    if (focused?.hidden) (byId(offered).querySelector('button') ?? byId(offered)).focus();
    for (const option of [...mistake.options].slice(1)) {
      option.disabled = !MISTAKES[option.value as Mistake].fits(next ?? 0);
      if (option.disabled) option.selected = false;
    }
  }
}
