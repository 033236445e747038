// The XML encoding of ANSI/NIST-ITL, for its Type-4 and Type-14 records. The editions share these names.
import { fromBase64 } from '../base64.ts';
import type { Part } from '../codec.ts';
import { damaged } from '../faults.ts';
import type { Budget } from '../limits.ts';
import { partOrLoss } from '../losses.ts';
import { absentFingers, type FieldReader, type4Density, type14Part, withAbsent } from '../records/ansi-nist-fields.ts';
import { fingerPart } from '../records/finger.ts';
import { descendants, type TreeNode } from './tree.ts';

const RECORD = /^Package\w+Record$/;
const TYPE_4 = /^PackageHighResolutionGrayscaleImageRecord$/;
const TYPE_14 = /^PackageFinger(print|Impression)ImageRecord$/;
const IMAGE = /^(BinaryBase64Object|Base64BinaryObject)$/;
const POSITION = /^(FingerPositionCode|FrictionRidgePositionCode)$/;

/** The element of each field, and those of its items if it has several. */
const FIELDS: Record<Parameters<FieldReader>[0], RegExp[]> = {
  width: [/^ImageHorizontalLineLengthPixelQuantity$/],
  height: [/^ImageVerticalLineLengthPixelQuantity$/],
  units: [/^ImageScaleUnitsCode$/],
  x: [/^ImageHorizontalPixelDensityValue$/],
  y: [/^ImageVerticalPixelDensityValue$/],
  compression: [/^ImageCompressionAlgorithm(Text|Code)$/],
  depth: [/^ImageBitsPerPixelQuantity$/],
  position: [POSITION],
  missing: [/^FingerprintImageFingerMissing$/, POSITION, /^FingerMissingCode$/],
  nfiq: [/^FingerprintImageNISTQuality$/, POSITION, /^NISTQualityMeasure$/],
  quality: [/^FingerprintImageQuality$/, POSITION, /^QualityValue$/, /^Quality\w+Vendor/, /^Quality\w+Product/],
};

/** Whether the node's children are a transaction's records. */
export function isTransaction({ children }: TreeNode): boolean {
  return children.some(({ name }) => RECORD.test(name));
}

/** An identifier's text lies one element further down. */
function textIn(node: TreeNode, name: RegExp): string {
  const [found] = descendants(node, name);
  return found?.text || (found?.children.at(-1)?.text ?? '');
}

function fieldReader(record: TreeNode): FieldReader {
  return (field) => {
    const [name, ...items] = FIELDS[field];
    if (items.length === 0) return [[textIn(record, name)]];
    return descendants(record, name).map((subfield) => items.map((item) => textIn(subfield, item)));
  };
}

function imageIn(record: TreeNode): Uint8Array {
  const bytes = fromBase64(textIn(record, IMAGE));
  if (bytes) return bytes;
  throw damaged('an image in the record', 'expected base64');
}

function type4Part(record: TreeNode, transaction: TreeNode): Part {
  const [position, width, height, compression] = (['position', 'width', 'height', 'compression'] as const).map(
    (field) => Number.parseInt(textIn(record, FIELDS[field][0]), 10),
  );
  const density = type4Density(
    textIn(record, /^CaptureResolutionCode$/) === '1',
    textIn(transaction, /^NominalTransmittingResolutionValue$/),
    textIn(transaction, /^NativeScanningResolutionValue$/),
  );
  return fingerPart({
    position: position >= 0 ? position : undefined,
    density,
    width,
    height,
    depth: 8,
    storage: compression === 0 ? 'bytes' : 'file',
    data: imageIn(record),
  });
}

export function transactionParts(transaction: TreeNode, budget: Budget): Part[] {
  const records = descendants(transaction, RECORD).filter(({ name }) => TYPE_4.test(name) || TYPE_14.test(name));
  budget.checkImages(records.length);
  const absent: number[] = [];
  const parts = records.flatMap((record) => {
    if (!textIn(record, IMAGE)) {
      absent.push(...new Set(absentFingers(fieldReader(record))));
      return [];
    }
    return partOrLoss(() =>
      TYPE_4.test(record.name) ? type4Part(record, transaction) : type14Part(fieldReader(record), imageIn(record)),
    );
  });
  return withAbsent(parts, absent);
}
