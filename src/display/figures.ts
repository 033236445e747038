/** Numbers for a person to read. A dash stands for a figure that the data cannot give. */

export function decimal(value: number, digits = 3): string {
  return Number.isFinite(value) ? Number(value.toFixed(digits)).toFixed(digits) : '-';
}

/** A share is never rounded to none or all, since a single rejection matters. */
export function percent(share: number | undefined, digits = 1): string {
  if (share === undefined || !Number.isFinite(share)) return '-';
  const shown = decimal(100 * share, digits);
  const step = 10 ** -digits;
  if (share > 0 && Number(shown) === 0) return `<${decimal(step, digits)}%`;
  if (share < 1 && Number(shown) === 100) return `>${decimal(100 - step, digits)}%`;
  return `${shown}%`;
}

/** A share that the user chose, with the digits that it has. */
export function exactPercent(share: number): string {
  return `${Number((100 * share).toPrecision(12))}%`;
}

export function whole(count: number): string {
  return count.toLocaleString('en');
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}
