import { fit } from '../../src/train/index.ts';
import { PAPER_SENSORS, sensorSets, xieRecipe } from '../../src/train/papers/xie-2010/recipes.ts';
import type { Builders } from './builder.ts';

const recipe = xieRecipe(1);

export const XIE_BUILDERS: Builders = {
  xie2010: ({ corpus }) => fit(recipe, corpus),
  ...Object.fromEntries(
    PAPER_SENSORS.map((sensor): [string, Builders[string]] => {
      const name = `xie2010-${sensor}`;
      const description = `${recipe.description} on ${sensor} sensors`;
      return [name, ({ corpus }) => fit({ ...recipe, name, description }, sensorSets(corpus, sensor))];
    }),
  ),
};
