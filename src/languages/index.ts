import type { Hint } from '../assess/hints.ts';

/** Each language is a chunk of its own, which loads on first use. */
const LOADERS = {
  en: () => import('../assess/hints.ts'),
  ar: () => import('./ar.ts'),
  bn: () => import('./bn.ts'),
  es: () => import('./es.ts'),
  fr: () => import('./fr.ts'),
  hi: () => import('./hi.ts'),
  id: () => import('./id.ts'),
  pt: () => import('./pt.ts'),
  zh: () => import('./zh.ts'),
};

export type Language = keyof typeof LOADERS;
export const LANGUAGES = Object.keys(LOADERS) as readonly Language[];

export interface HintText {
  /** For an element's `lang`. */
  language: Language;
  /** For an element's `dir`. */
  direction: 'ltr' | 'rtl';
  /** True for all but English: a language model translated the words, and no native speaker has checked them. */
  modelTranslated: boolean;
  text: Record<Hint, string>;
}

/** The language of a tag such as `pt-BR`, or of a locale such as `pt_BR.UTF-8`, if the hints come in it. */
export function languageOf(tag: string): Language | undefined {
  const [primary] = tag
    .trim()
    .toLowerCase()
    .split(/[^a-z]/);
  return LANGUAGES.find((language) => language === primary);
}

/** The hints in the first of the `preferred` languages that they come in, and otherwise in English. */
export async function loadHintText(preferred: string | readonly string[]): Promise<HintText> {
  const language = [preferred].flat().map(languageOf).find(Boolean) ?? 'en';
  const { HINT_TEXT: text } = await LOADERS[language]();
  return { language, direction: language === 'ar' ? 'rtl' : 'ltr', modelTranslated: language !== 'en', text };
}
