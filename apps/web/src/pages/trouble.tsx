import { useSay } from '@arcade/canvas/parts';
import type { Text } from '@arcade/loop/options';
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { messageOf, useArcade } from '../arcade.ts';
import { paths } from '../route.ts';
import { ALL_GAMES, useTitle } from './page.tsx';

const CANNOT_OPEN = { en: 'Cannot open this', es: 'No se puede abrir' };
const TO_THE_GAME = { en: 'To the game', es: 'Ir al juego' };

interface TroubleProps {
  title?: Text;
  message: Text;
  children?: ComponentChildren;
}

/** A page that says what is wrong, and leads on. */
export function Trouble({ title = CANNOT_OPEN, message, children }: TroubleProps): VNode {
  const say = useSay();
  const way = useRef<HTMLAnchorElement>(null);
  useTitle(title);
  useLayoutEffect(() => way.current!.focus(), []);
  return (
    <main class="arcade-cabinet trouble">
      <div class="arcade-card">
        <div class="arcade-story" role="alert">
          <h1>{say(title)}</h1>
          <p>{say(message)}</p>
          {children}
        </div>
        <a class="arcade-button arcade-main" href={paths.home} ref={way}>
          {say(useArcade().cartridges.length === 1 ? TO_THE_GAME : ALL_GAMES)}
        </a>
      </div>
    </main>
  );
}

/** A page throws for a link or a replay that it cannot open. The error's one line is then shown. */
export function Guard({ children }: { children: VNode }): VNode {
  const [error] = useErrorBoundary();
  return error ? <Trouble message={messageOf(error)} /> : children;
}
