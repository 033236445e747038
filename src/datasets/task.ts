/** Work on many items that threads can share. Its settings, items and results are all plain data. */
export interface Task<Settings, Item, Result> {
  /** What a worker thread knows it by. */
  readonly name: string;
  /** Sets up one thread, and gives the function that works through a batch. */
  start(settings: Settings): Promise<(items: Item[]) => Promise<Result[]>>;
}

/** Gives a task's result for each item, in the items' order. */
export type Runner = <Settings, Item, Result>(
  task: Task<Settings, Item, Result>,
  settings: Settings,
  items: Iterable<Item>,
) => AsyncIterable<Result>;

export const runHere: Runner = async function* (task, settings, items) {
  const work = await task.start(settings);
  for (const item of items) yield* await work([item]);
};
