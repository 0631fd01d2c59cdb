import { useState } from 'preact/hooks';

/** Renders a component again, after something that it reads has changed in place. */
export function useRefresh(): () => void {
  const [, setCount] = useState(0);
  return () => setCount((count) => count + 1);
}
