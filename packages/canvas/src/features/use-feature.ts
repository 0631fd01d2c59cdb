import { useLayoutEffect, useState } from 'preact/hooks';
import type { Feature } from './feature.ts';

/**
 * Returns a feature's module while it is needed, and renders the component again when it arrives.
 * If it cannot be fetched, the page's `error` event gets the error, and the next need tries again.
 */
export function useFeature<Module>(feature: Feature<Module>, isNeeded = true): Module | undefined {
  const [, setLoaded] = useState<Module>();
  useLayoutEffect(() => {
    if (isNeeded && !feature.loaded) feature.load().then(setLoaded, reportError);
  }, [feature, isNeeded]);
  return isNeeded ? feature.loaded : undefined;
}
