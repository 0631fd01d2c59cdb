import { feature } from '@arcade/canvas';

/** Only a page that has a game with levels carries their code. */
export const levelsFeature = feature(() => import('./levels.feature.ts'));

export type LevelsModule = NonNullable<typeof levelsFeature.loaded>;
