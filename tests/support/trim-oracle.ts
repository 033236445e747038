import { range } from './survey/grid.ts';

/** The box left once every outer line that has one grey, or repeats the line inside it, is gone. */
export function trimmed({ data, width, height }) {
  const box = { x: 0, y: 0, width, height };
  const row = (y) => range(box.width, box.x).map((x) => data[y * width + x]);
  const column = (x) => range(box.height, box.y).map((y) => data[y * width + x]);
  const isPadding = (line, next) => line.every((grey) => grey === line[0]) || line.every((grey, i) => grey === next[i]);
  const peel = (line, start, size) => {
    for (; box[size] > 1 && isPadding(line(box[start]), line(box[start] + 1)); box[size]--) box[start]++;
    const last = () => box[start] + box[size] - 1;
    while (box[size] > 1 && isPadding(line(last()), line(last() - 1))) box[size]--;
  };
  for (let before = 0; before !== box.width + box.height;) {
    before = box.width + box.height;
    peel(row, 'y', 'height');
    peel(column, 'x', 'width');
  }
  return box;
}
