export function base64(value, alphabet = 'base64') {
  return Buffer.from(ArrayBuffer.isView(value) || typeof value === 'string' ? value : JSON.stringify(value)).toString(
    alphabet,
  );
}

/** A JSON Web Token with a made-up signature. */
export function token(payload) {
  return [{ alg: 'RS256' }, payload, 'signature'].map((part) => base64(part, 'base64url')).join('.');
}

/** XML of an object: an array is a repeated element, and bytes are base64. */
export function xml(value) {
  if (ArrayBuffer.isView(value)) return base64(value);
  if (typeof value !== 'object') return String(value);
  const elements = ([name, held]) => [held ?? []].flat().map((item) => `<${name}>${xml(item)}</${name}>`);
  return Object.entries(value).flatMap(elements).join('\n');
}

/** CBEFF of [type, subtype, bytes]. */
export function cbeff(blocks) {
  const BIR = blocks.map(([Type, Subtype, BDB]) => ({ BDBInfo: { Format: { Type: 7 }, Type, Subtype }, BDB }));
  return `<?xml version="1.0"?>\n${xml({ BIR: { BIR } })}`;
}

function imageElements({ data, file = data, width, height }) {
  return {
    'nc:BinaryBase64Object': file,
    'biom:ImageHorizontalLineLengthPixelQuantity': width,
    'biom:ImageVerticalLineLengthPixelQuantity': height,
  };
}

export function xmlType4(finger, { native } = {}) {
  const image = {
    ...imageElements(finger),
    'biom:ImageCaptureDetail': { 'biom:CaptureResolutionCode': native ? 1 : 0 },
    'biom:ImageCompressionAlgorithmCode': finger.file ? 1 : 0,
    'biom:FingerprintImagePosition': { 'biom:FingerPositionCode': finger.position ?? 0 },
  };
  return { 'itl:PackageHighResolutionGrayscaleImageRecord': { 'biom:FingerprintImage': image } };
}

export function xmlType14(finger, elements = {}) {
  const image = {
    ...imageElements(finger),
    'biom:ImageBitsPerPixelQuantity': 8,
    'biom:ImageCompressionAlgorithmText': finger.file ? 'WSQ20' : 'NONE',
    'biom:ImageHorizontalPixelDensityValue': 500,
    'biom:ImageScaleUnitsCode': 1,
    'biom:ImageVerticalPixelDensityValue': 500,
    'biom:FingerPositionCode': finger.position ?? 0,
    ...elements,
  };
  return { 'itl:PackageFingerprintImageRecord': { 'biom:FingerImpressionImage': image } };
}

export function xmlTransaction(records) {
  const header = { 'itl:PackageInformationRecord': { 'biom:NominalTransmittingResolutionValue': '39.37' } };
  return xml({ 'itl:NISTBiometricInformationExchangePackage': [header, ...records].map(xml).join('\n') });
}
