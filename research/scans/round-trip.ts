// Whether unwrapping keeps a print: the match of each clean scan with the print that was wrapped.

import { bozorth3, mindtct } from '../../src/datasets/nbis.ts';
import type { StoredSet } from '../../src/datasets/stored-sets.ts';
import { percent } from '../../src/display/figures.ts';
import { createProgress } from '../../src/display/progress.ts';
import type { ResultTable } from '../../src/display/table.ts';
import { ascending, quantile } from '../../src/math/statistics.ts';
import { unwrap } from '../../src/unwrap/index.ts';
import { simulateScan } from '../../synth/scans/scan.ts';
import { goodPrints } from './sources.ts';

/** NIST's rule of thumb for a true match in Bozorth3. */
export const MATCH_SCORE = 40;

/** Takes every `step`th good print of all the sets. */
export async function roundTripTable(sets: readonly StoredSet[], step: number): Promise<ResultTable> {
  const sources = (await goodPrints(sets)).filter(({ number }) => number % step === 0);
  const progress = createProgress('scans', sources.length);
  const templates: string[] = [];
  for (const { read, finger, number } of sources) {
    const { whole, skin } = await read();
    templates.push(await mindtct(whole), await mindtct(await unwrap(simulateScan(skin, { finger, seed: number }))));
    progress.advance();
  }
  progress.finish();
  const pairs = sources.map((_, i) => ({ a: 2 * i, b: 2 * i + 1 }));
  const scores = await bozorth3(templates, pairs, { jobs: 1 });
  const row = (name: string, own: number[]): string[] => {
    const matched = own.filter((score) => score > MATCH_SCORE).length;
    return [name, own.length, matched, percent(matched / own.length), quantile(ascending(own), 0.5)].map(String);
  };
  const sensors = sources.map(({ set }) => set.about.sensor);
  const ofSensor = (sensor: string): number[] => scores.filter((_, i) => sensors[i] === sensor);
  return {
    title: 'Clean scans, unwrapped and matched with their source prints',
    header: ['Sensor', 'Prints', `Score over ${MATCH_SCORE}`, 'Share', 'Median score'],
    rows: [...[...new Set(sensors)].map((sensor) => row(sensor, ofSensor(sensor))), row('all', scores)],
  };
}
