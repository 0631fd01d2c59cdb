import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Stage } from '../host/stage.ts';
import type { DevSession } from '../session/session.ts';
import type { Workspace } from '../session/workspace.ts';

/** The views read these as they are, and are drawn again after each event and a few times a second. */
export interface Tools {
  workspace: Workspace;
  stage: Stage;
  gameKeys: ReadonlySet<string>;
  /** Asks for the views to be drawn again in the next frame. */
  invalidate(): void;
}

export const ToolsContext = createContext<Tools>(undefined as never);

export function useTools(): Tools {
  return useContext(ToolsContext);
}

/** For the views that show only once a game has loaded. */
export function useSession(): DevSession {
  return useTools().workspace.session!;
}
