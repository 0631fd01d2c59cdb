import { useRef, useState } from 'preact/hooks';

/**
 * The shell's rounds, viewers and matches are plain objects that change in place. Call the returned
 * function in each frame: the component then renders again when one of these fields has changed.
 */
export function usePolled<Source>(source: Source, keys: readonly (keyof Source)[]): () => void {
  const [, renderAgain] = useState<object>();
  const shown = useRef<unknown[]>([]);
  shown.current = keys.map((key) => source[key]);
  const hasChanged = (key: keyof Source, at: number): boolean => source[key] !== shown.current[at];
  return () => {
    if (keys.some(hasChanged)) renderAgain({});
  };
}
