// Table 6 and Figure 9: the model against NFIQ 1 on captures with residue and on coarse sweeps.
import type { Grade } from '../../../classifiers/classifier.ts';
import type { DataSet } from '../../../datasets/data-set.ts';
import { columnLabels } from '../../../datasets/labels.ts';
import { findColumn, tableError, textColumn } from '../../../datasets/table.ts';
import { percent } from '../../../display/figures.ts';
import type { ResultTable } from '../../../display/table.ts';
import { GRADES } from '../../../evaluate/confusion.ts';
import { type Fault, FVC2004_FAULTS } from './fvc2004-faults.ts';
import { LABEL_COLUMN } from './recipes.ts';

/** A capture with a fault, by its place in its set, and the quality that it seems to have. */
export interface Sighting {
  readonly place: number;
  readonly fault: Fault;
  readonly seen: Grade;
}

const TITLES: Record<Fault, string> = { residue: 'Table 6: captures with residue', coarse: 'Figure 9: coarse sweeps' };

/** From the columns `fault` and `seen` of labels.csv, or else from the list for FVC2004. */
export function sightings(set: DataSet): Sighting[] {
  const { labels } = set;
  if (labels && findColumn(labels, ['fault'])) {
    const seens = textColumn(labels, 'seen');
    return textColumn(labels, 'fault').flatMap((cell, place) => {
      if (!cell) return [];
      const [fault, seen] = [cell.toLowerCase() as Fault, seens[place].toLowerCase() as Grade];
      if (Object.hasOwn(TITLES, fault) && GRADES.includes(seen)) return { place, fault, seen };
      const expected = 'the fault residue or coarse, seen as good, medium or bad';
      throw tableError(labels, labels.rows[place], `expected ${expected}, but got "${cell}" and "${seens[place]}"`);
    });
  }
  if (!Object.hasOwn(FVC2004_FAULTS, set.name)) return [];
  const listed = FVC2004_FAULTS[set.name];
  return set.images.flatMap(({ name }, place) => {
    const seen = GRADES.find((grade) => listed[grade].includes(name.split('.')[0]));
    return seen ? { place, fault: listed.fault, seen } : [];
  });
}

/** `answers` has each set with the grades of a model that did not see the finger. */
export function faultTables(answers: ReadonlyMap<DataSet, readonly Grade[]>): ResultTable[] {
  const all = [...answers].flatMap(([set, grades]) => {
    const nfiq = columnLabels(set, LABEL_COLUMN);
    return sightings(set).map(({ place, ...sighting }) => ({ ...sighting, model: grades[place], nfiq: nfiq[place] }));
  });
  const header = ['Seen as', ...['Model', 'NFIQ 1'].flatMap((judge) => GRADES.map((grade) => `${judge}: ${grade}`))];
  return Object.entries(TITLES).map(([fault, title]) => {
    const cases = all.filter((sighting) => sighting.fault === fault);
    if (cases.length === 0) {
      return { title, note: `No labels.csv marks a capture as "${fault}" in a column "fault".`, header, rows: [] };
    }
    const judges = ['model', 'nfiq'] as const;
    const rows = GRADES.map((seen) => {
      const alike = cases.filter((sighting) => sighting.seen === seen);
      const counts = judges.flatMap((judge) =>
        GRADES.map((grade) => alike.filter((one) => one[judge] === grade).length),
      );
      return [seen, ...counts.map(String)];
    });
    const [model, nfiq] = judges.map((judge) => cases.filter((one) => one[judge] !== one.seen).length / cases.length);
    const note = `Of ${cases.length} captures, the model gets ${percent(model)} wrong and NFIQ 1 ${percent(nfiq)}.`;
    return { title, note, header, rows };
  });
}
