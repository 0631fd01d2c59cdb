import { feature } from '../../features/feature.ts';
import type { AddOn, AddOnHost } from './add-on.ts';

const levels = feature(() => import('./levels.feature.tsx'));
const ghosts = feature(() => import('./ghosts.feature.tsx'));

/** Fetches the add-ons that a game needs. Most games need none. */
export async function loadAddOns(host: AddOnHost): Promise<AddOn[]> {
  const { cartridge } = host;
  const modules = await Promise.all([
    cartridge.levels && levels.load(),
    cartridge.ranking.unit === 'ticks' ? ghosts.load() : undefined,
  ]);
  return modules.flatMap((module) => module?.createAddOn(host) ?? []);
}
