/** One value for each block, row by row. */
export interface Grid<Value> {
  readonly columns: number;
  readonly rows: number;
  readonly values: readonly Value[];
}

export function gridOf<Value>(
  columns: number,
  rows: number,
  valueAt: (column: number, row: number) => Value,
): Grid<Value> {
  const values: Value[] = [];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) values.push(valueAt(column, row));
  }
  return { columns, rows, values };
}

export function mapGrid<From, To>(grid: Grid<From>, change: (value: From, place: number) => To): Grid<To> {
  return { columns: grid.columns, rows: grid.rows, values: grid.values.map(change) };
}

export function valueIn<Value>({ columns, rows, values }: Grid<Value>, column: number, row: number): Value | undefined {
  return column >= 0 && column < columns && row >= 0 && row < rows ? values[row * columns + column] : undefined;
}
