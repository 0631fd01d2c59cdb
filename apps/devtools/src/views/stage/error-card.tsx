import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { fetchPlace } from '../../host/server.ts';
import type { Place } from '../../protocol.ts';

const MAX_MESSAGE = 1000;

interface ErrorCardProps {
  tone: 'error' | 'warning';
  title: string;
  /** The default is that of the error. */
  message?: string;
  /** What was thrown. The server finds its place. */
  error?: unknown;
  place?: Place;
  /** The buttons. */
  children?: ComponentChildren;
}

export function ErrorCard({ tone, title, message, error, place, children }: ErrorCardProps): VNode {
  const shownPlace = usePlace(error) ?? place;
  return (
    <section class="card" role="alert" data-tone={tone}>
      <div class="group">
        <h2>{title}</h2>
        <span class="spacer" />
        {shownPlace && <code>{`${shownPlace.file}:${shownPlace.line}:${shownPlace.column}`}</code>}
      </div>
      <p>{(message ?? describe(error)).slice(0, MAX_MESSAGE)}</p>
      {shownPlace && <Excerpt place={shownPlace} />}
      {children && <div class="group">{children}</div>}
    </section>
  );
}

function describe(error: unknown): string {
  if (error instanceof Error) return error.name === 'Error' ? error.message : String(error);
  return `The game threw ${typeof error === 'object' ? 'an object that is no Error' : String(error)}.`;
}

function usePlace(error: unknown): Place | undefined {
  const [found, setFound] = useState<{ error: unknown; place: Place | undefined }>();
  useLayoutEffect(() => {
    // The browser's own console has the whole stack.
    if (error !== undefined) console.warn(error);
    fetchPlace(error).then(
      (place) => setFound({ error, place }),
      () => {},
    );
  }, [error]);
  return found?.error === error ? found?.place : undefined;
}

function Excerpt({ place: { line, column, excerpt } }: { place: Place }): VNode {
  const indents = excerpt.map(({ text }) => text.search(/\S/)).filter((indent) => indent >= 0);
  const indent = Math.min(column - 1, ...indents);
  return (
    <pre class="excerpt">
      {excerpt.map((each) => {
        const text = each.text.slice(indent);
        return (
          <div class={each.line === line ? 'at' : undefined}>
            <span>{each.line}</span>
            {each.line === line ? withMark(text, column - 1 - indent) : text}
          </div>
        );
      })}
    </pre>
  );
}

/** Underlines the word or the sign at an index. */
function withMark(text: string, at: number): ComponentChildren {
  const word = /^([\w$]+|.?)/.exec(text.slice(at))![0];
  return [text.slice(0, at), <mark>{word}</mark>, text.slice(at + word.length)];
}
