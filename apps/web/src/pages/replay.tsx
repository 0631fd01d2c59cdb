import { mountReplay, type ReplayConfig } from '@arcade/canvas';
import { decodeReplay, encodeReplay, findGame } from '@arcade/loop/replay';
import { raceLink } from '@arcade/shell';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { appIcons } from '../components/app-icons.ts';
import { IconButton } from '../components/buttons.tsx';
import { Heading } from '../components/heading.tsx';
import { MountedView } from '../components/mounted.tsx';
import {
  COPY_LINK,
  copyReplayLink,
  SAVE_FILE,
  saveFile,
  saveReplay,
} from '../components/sharing.tsx';
import { useApp } from '../state/context.ts';

/** The replay viewer. It throws a ReplayError for a text that it cannot open. */
export function ReplayPage({ text }: { text: string }): VNode {
  const app = useApp();
  const replay = useMemo(() => decodeReplay(text), [text]);
  const game = useMemo(() => findGame(replay, app.cartridges), [replay]);
  const cartridge = app.cartridges.find(({ id }) => id === game.id)!;
  const config: ReplayConfig = {
    onTakeOver: app.openRound,
    onRace: () => void (location.hash = raceLink('', { replay: encodeReplay(replay) })),
  };
  return (
    <main>
      <MountedView
        {...{ cartridge, config }}
        mount={(element, first) => mountReplay(element, replay, app.cartridges, first)}
        heading={<Heading title={cartridge.title} />}
        toolbar={
          <>
            <IconButton
              icon={appIcons.link}
              label={COPY_LINK}
              onClick={() => copyReplayLink(app, replay)}
            />
            <IconButton icon={appIcons.save} label={SAVE_FILE} onClick={() => saveReplay(replay)} />
            {app.notations.map(({ writerFor, saveLabel, extension }) => {
              const writer = writerFor(game);
              const save = (): void =>
                saveFile(`${replay.id}.${extension}`, `${writer!.replay(replay)}\n`);
              return (
                writer && <IconButton icon={appIcons.pages} label={saveLabel} onClick={save} />
              );
            })}
          </>
        }
      />
    </main>
  );
}
