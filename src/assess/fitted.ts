import { maskWeights } from '../kernels/mask-weights.ts';
import type { Check, CheckName } from './checks.ts';
import checks from './fitted/checks.json' with { type: 'json' };
import mask from './fitted/mask.json' with { type: 'json' };

/** What `npm run verdict` fits. Every model stands behind it. */
export interface Fitted {
  mask: Int16Array;
  checks: Record<CheckName, Check>;
}

export const SHIPPED: Fitted = { mask: /* @__PURE__ */ maskWeights(mask), checks };
