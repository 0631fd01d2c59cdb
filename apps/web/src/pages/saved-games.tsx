import { formatTime, type Cartridge } from '@arcade/loop/cartridge';
import type { Text } from '@arcade/loop/options';
import { levelOfSave, replayOfSave, savesOf, withoutSave, withSave } from '@arcade/shell';
import type { Challenge, Save } from '@arcade/shell';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { appIcons } from '../components/app-icons.ts';
import { Button } from '../components/buttons.tsx';
import { Modal } from '../components/modal.tsx';
import { UNDO } from '../settings/form.tsx';
import { useApp, useSay } from '../state/context.ts';

const CONTINUE = { en: 'Continue', es: 'Seguir partida' };
const SAVED_GAMES = { en: 'Saved games', es: 'Partidas guardadas' };
const RESTARTED = { en: 'Left with Restart', es: 'Dejada al reiniciar' };
const DELETE = { en: 'Delete', es: 'Borrar' };
const DELETED = { en: 'Deleted', es: 'Borrada' };

interface SaveButtonsProps {
  cartridge: Cartridge;
  /** With a challenge, only one of its own saves is offered first. */
  challenge: Challenge | undefined;
  /** The token of the round on the page. */
  token: number;
  /** Whether the likeliest save has a button of its own. */
  offersFirst: boolean;
  onChoose(save: Save): void;
  onList(): void;
}

/** A button that continues a round, and one that lists the others. */
export function SaveButtons(props: SaveButtonsProps): VNode {
  const { cartridge, challenge } = props;
  const say = useSay();
  const saves = useOtherSaves(cartridge, props.token);
  const fits = (save: Save): boolean =>
    !save.restarted && (!challenge || belongsTo(challenge, save, cartridge));
  const first = props.offersFirst ? saves.find(fits) : undefined;
  return (
    <>
      {first && (
        <Button
          icon={appIcons.play}
          label={CONTINUE}
          detail={detailOf(first, cartridge, say)}
          onClick={() => props.onChoose(first)}
        />
      )}
      {saves.some((save) => save !== first) && (
        <Button icon={appIcons.history} label={SAVED_GAMES} onClick={props.onList} />
      )}
    </>
  );
}

interface SavedGamesProps extends Pick<SaveButtonsProps, 'cartridge' | 'token' | 'onChoose'> {
  onClose(): void;
}

/** Lists a game's saves. One that is deleted keeps its row while the list is open, to undo that. */
export function SavedGames({ cartridge, token, onChoose, onClose }: SavedGamesProps): VNode {
  const { saves } = useApp().store;
  const say = useSay();
  const current = useOtherSaves(cartridge, token);
  const [listed, setListed] = useState(current);

  function row(shown: Save): VNode {
    const stored = current.find((other) => other.token === shown.token);
    const save = stored ?? shown;
    function toggle(): void {
      setListed(listed.map((other) => (other === shown ? save : other)));
      saves.update(`${save.token}`, (all) =>
        stored ? withoutSave(all, save.token) : withSave(all, save),
      );
    }
    const note = stored ? save.restarted && RESTARTED : DELETED;
    return (
      <li class="row" key={save.token}>
        <span>
          <b>{detailOf(save, cartridge, say) ?? '?'}</b>
          {note && <small class="arcade-note">{say(note)}</small>}
        </span>
        {stored && <Button icon={appIcons.play} label={CONTINUE} onClick={() => onChoose(save)} />}
        <Button label={stored ? DELETE : UNDO} onClick={toggle} />
      </li>
    );
  }

  return (
    <Modal title={SAVED_GAMES} onClose={onClose}>
      <div class="tab-panel">
        <ul class="saved-games">{listed.map(row)}</ul>
      </div>
    </Modal>
  );
}

function useOtherSaves({ id }: Cartridge, token: number): Save[] {
  return savesOf(useApp().store.saves.read().saves, id).filter((save) => save.token !== token);
}

/** The level, the score and the time of a save. A game against the clock has no score. */
function detailOf(
  save: Save,
  cartridge: Cartridge,
  say: (text: Text) => string,
): string | undefined {
  const replay = replayOfSave(save);
  if (!replay) return undefined;
  const time = formatTime(replay.ticks, cartridge.create().tickRate).slice(0, -3);
  const level = levelOfSave(save, cartridge);
  const score = cartridge.ranking.unit !== 'ticks' && replay.scores.join('–');
  return [level && say(level.title), score, time].filter(Boolean).join(' · ');
}

function belongsTo(
  { seed, revision, options }: Challenge,
  save: Save,
  cartridge: Cartridge,
): boolean {
  const replay = replayOfSave(save);
  if (!replay || replay.seed !== (seed ?? replay.seed)) return false;
  if (replay.revision !== (revision ?? replay.revision)) return false;
  try {
    const [saved, linked] = [replay.options, options].map((each) => cartridge.create(each).options);
    return JSON.stringify(saved) === JSON.stringify(linked);
  } catch {
    return false;
  }
}
