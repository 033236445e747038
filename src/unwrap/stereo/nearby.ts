export interface Place {
  x: number;
  y: number;
}

/** A search for the items within `reach` of a place. It is quick for a reach of about `cell`. */
export function indexPlaces<Item extends Place>(
  items: readonly Item[],
  cell: number,
): (x: number, y: number, reach: number) => Item[] {
  const keyOf = (column: number, row: number): number => (row << 16) ^ (column & 0xffff);
  const cells = new Map<number, Item[]>();
  for (const item of items) {
    const key = keyOf(Math.floor(item.x / cell), Math.floor(item.y / cell));
    if (!cells.get(key)?.push(item)) cells.set(key, [item]);
  }
  return (x, y, reach) => {
    const found: Item[] = [];
    for (let row = Math.floor((y - reach) / cell); row * cell <= y + reach; row++) {
      for (let column = Math.floor((x - reach) / cell); column * cell <= x + reach; column++) {
        for (const item of cells.get(keyOf(column, row)) ?? []) {
          if (squaredDistance(item, x, y) <= reach * reach) found.push(item);
        }
      }
    }
    return found;
  };
}

export function squaredDistance(place: Place, x: number, y: number): number {
  return (place.x - x) * (place.x - x) + (place.y - y) * (place.y - y);
}

/** The item with the greatest `measure`, if there is any item. */
export function greatest<Item>(items: Iterable<Item>, measure: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let most = -Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value <= most) continue;
    best = item;
    most = value;
  }
  return best;
}

/** At most `count` of the items, evenly spread through them. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const length = Math.min(count, items.length);
  return Array.from({ length }, (_, i) => items[Math.floor(((i + 0.5) * items.length) / length)]);
}
