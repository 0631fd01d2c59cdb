import type { Cartridge } from '@arcade/loop/cartridge';
import type { Identity, Result, Round } from '@arcade/shell';
import type { FunctionComponent } from 'preact';

export interface RoundProps {
  round: Round;
  screen: string;
  /** The result of the round that has just ended, if it counts. */
  result: Result | undefined;
}

/** What a score server adds to the app. It is passed in, so a page with no server carries none of it. */
export interface Leaderboards {
  /** Stands beside every page. */
  Root: FunctionComponent;
  Page: FunctionComponent<{ cartridge: Cartridge; isToday: boolean; level: string | undefined }>;
  /** For the screens of a round: lines of text, and buttons. */
  Notes: FunctionComponent<RoundProps>;
  Actions: FunctionComponent<RoundProps>;
  /** For an export of the records. */
  identity(): Identity | undefined;
  /** Takes the identity from an export, or offers to. */
  importIdentity(text: string): void;
}
