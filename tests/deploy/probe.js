/** Runs as it is in every runtime, on the installed package. Its input and answer are JSON. */
import { createLiveCapture, createScorer, RidgescoreError } from 'ridgescore';
import { decode } from 'ridgescore/decode';
import { encodeIso, encodePng, encodeWsq } from 'ridgescore/encode';
import { createMatcher } from 'ridgescore/enrol';
import { createHandler } from 'ridgescore/handler';
import { loadHintText } from 'ridgescore/languages';
import { FEATURE_SET_NAMES, featureSet, loadModel, MODEL_NAMES } from 'ridgescore/models';
import { unwrap } from 'ridgescore/unwrap';

async function digest(array) {
  return new Uint8Array(await crypto.subtle.digest('SHA-256', array)).toHex();
}

async function byName(names, job) {
  const results = {};
  for (const name of names) results[name] = await job(name);
  return results;
}

async function describeImage(scorer, image) {
  return {
    assessment: scorer.assess(image),
    quality: await digest(scorer.assess(image, { maps: true }).maps.quality),
    features: await byName(FEATURE_SET_NAMES, (name) => digest(scorer.features(image, featureSet(name)))),
    // A score is rounded, so the classifier's own output is what shows a last bit that differs.
    models: await byName(MODEL_NAMES, async (name) => {
      const model = loadModel(name);
      const other = await createScorer({ model });
      return { ...other.assess(image), ...model.predict(other.features(image)) };
    }),
    written: await Promise.all(
      [encodeWsq, encodePng, encodeIso].map((encode) => encode(image).then(digest, ({ code }) => code)),
    ),
    live: createLiveCapture(scorer, { settleMs: 0 }).push(image).state,
  };
}

async function describeFile(file) {
  const entries = await decode(Uint8Array.fromBase64(file));
  const answer = await createHandler()(
    new Request('http://localhost/', { method: 'POST', body: Uint8Array.fromBase64(file) }),
  );
  return {
    entries: await Promise.all(entries.map(async (entry) => ({ ...entry, data: await digest(entry.data) }))),
    answer: [answer.status, await answer.json()],
  };
}

export async function probe({ images, files }) {
  const scorer = await createScorer();
  const failures = [() => decode(new Uint8Array()), () => loadModel('none'), () => unwrap(new Uint8Array())];
  const matcher = await createMatcher();
  const templates = Object.values(images).map((image) =>
    matcher.template({ ...image, data: Uint8Array.fromBase64(image.data) }),
  );
  return {
    matches: templates.map((a) => templates.map((b) => matcher.compare(a, b).score)),
    images: await byName(Object.keys(images), (name) =>
      describeImage(scorer, { ...images[name], data: Uint8Array.fromBase64(images[name].data) }),
    ),
    files: await byName(Object.keys(files), (name) => describeFile(files[name])),
    words: await loadHintText('ar'),
    oneErrorClass: await Promise.all(
      failures.map((fail) => Promise.try(fail).catch((error) => error instanceof RidgescoreError)),
    ),
  };
}
