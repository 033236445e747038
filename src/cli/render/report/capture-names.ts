import { fingerName } from '../../../display/fingers.ts';
import { imageNames } from '../../../display/image-names.ts';
import { fingersAt } from '../../../image/positions.ts';
import type { FileScores } from '../../batch/file-scores.ts';

/** Words for each of a file's rows: "right thumb", "left four fingers (left ring)", or "finger 2 from the left". */
export function captureNames(rows: FileScores): string[] {
  const images = [...Map.groupBy(rows, ({ index }) => index).values()];
  const names = imageNames(images.map(([{ position }]) => position));
  return images.flatMap((fingers, image) =>
    fingers.map((row, place) => {
      if (row.index === undefined) return '';
      const named = 'finger' in row && row.finger && fingersAt(row.position).length > 1 && fingerName(row.finger);
      const finger = named || (fingers.length > 1 ? `finger ${place + 1} from the left` : '');
      return names[image] && finger ? `${names[image]} (${finger})` : names[image] || finger;
    }),
  );
}
