import { feature } from '@arcade/canvas';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { ErrorPage } from './error-page.tsx';
import type { OnlineProps } from './online.feature.tsx';

const NOT_LOADED = {
  en: 'Online play is not part of this page, or did not load. Check your connection, and load the page again.',
  es: 'El juego en línea no forma parte de esta página, o no se cargó. Revisa tu conexión y vuelve a cargarla.',
};

const onlineFeature = feature(() => import('./online.feature.tsx'));

/** The page of an online match, once its code has arrived. */
export function Online(props: OnlineProps): VNode | undefined {
  const [module, setModule] = useState(onlineFeature.loaded);
  const [hasFailed, setHasFailed] = useState(false);
  useLayoutEffect(() => void onlineFeature.load().then(setModule, () => setHasFailed(true)), []);
  return hasFailed ? <ErrorPage message={NOT_LOADED} /> : module && <module.Match {...props} />;
}
