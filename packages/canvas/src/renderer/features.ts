import { feature } from '../features/feature.ts';

export const sprites = feature(() => import('./sprites/sprites.feature.ts'));
export const fonts = feature(() => import('./fonts.feature.ts'));
export const webgl = feature(() => import('./webgl/webgl.feature.ts'));
