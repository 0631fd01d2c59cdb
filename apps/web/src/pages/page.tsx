import { Icon, icons, useSay } from '@arcade/canvas/parts';
import type { Text } from '@arcade/loop/options';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useArcade } from '../arcade.ts';
import { paths, readRoute } from '../route.ts';

export const ALL_GAMES = { en: 'All games', es: 'Todos los juegos' };
const BACK = { en: 'Back', es: 'Volver' };

/** Names the tab after the page. */
export function useTitle(title?: Text): void {
  const say = useSay();
  const name = title && say(title);
  useLayoutEffect(() => void (document.title = name ? `${name} · Arcade` : 'Arcade'), [name]);
}

/** The way back and the page's name, for the bar on top. */
export function Heading({ title, children }: { title: Text; children?: ComponentChildren }): VNode {
  const say = useSay();
  const isAlone = useArcade().cartridges.length === 1;
  const isHome = isAlone && ['home', 'play'].includes(readRoute(location.hash).page);
  const back = say(isAlone ? BACK : ALL_GAMES);
  useTitle(title);
  return (
    <div class="heading">
      {!isHome && (
        <a class="arcade-tool" href={paths.home} title={back} aria-label={back}>
          <Icon path={icons.left} />
        </a>
      )}
      <h1>{say(title)}</h1>
      {children}
    </div>
  );
}
