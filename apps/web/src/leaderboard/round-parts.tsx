import {
  boardLabels,
  describeDelivery,
  describeRace,
  hasBoard,
  type Delivery,
} from '@arcade/shell';
import type { VNode } from 'preact';
import { Button } from '../components/buttons.tsx';
import { useSay } from '../state/context.ts';
import type { RoundProps } from '../state/leaderboards.ts';
import { BOARD_ICON, boardPath, SEND_ICON, type BoardState } from './state.ts';

type Props = RoundProps & { state: BoardState };

function deliveryOf({ state, screen, result }: Props): Delivery | undefined {
  const sent = state.sent.value;
  return screen === 'over' && sent && sent.replay === result?.replay ? sent.delivery : undefined;
}

/** The result to beat in a race, and the rank of a game that was sent. */
export function RoundNotes(props: Props): VNode {
  const say = useSay();
  const { round, state } = props;
  const rival = state.rival.value;
  const isRace = rival?.cartridge === round.cartridge && rival.entry.seed === round.seed;
  const delivery = deliveryOf(props);
  return (
    <>
      {isRace && <p class="arcade-result">{say(describeRace(round, rival.entry))}</p>}
      <p role="status" class={delivery?.outcome === 'ranked' ? 'arcade-result' : 'arcade-note'}>
        {delivery && say(describeDelivery(delivery, round.cartridge))}
      </p>
    </>
  );
}

/** One button: it sends a result that is not sent yet, and else opens the board. */
export function RoundActions(props: Props): VNode | null {
  const { round, screen, result, state } = props;
  const { cartridge } = round;
  if (!hasBoard(cartridge) || (screen !== 'start' && screen !== 'over')) return null;
  const delivery = deliveryOf(props);
  if (screen === 'over' && result && !delivery) {
    const ask = (): void => void (state.toSend.value = { cartridge, result });
    return <Button icon={SEND_ICON} label={boardLabels.send} onClick={ask} />;
  }
  const isToday = delivery?.outcome === 'ranked' && delivery.daily !== undefined;
  const level = cartridge.levels?.of(round.game.options);
  const open = (): void => void (location.hash = boardPath(cartridge, isToday, level));
  return <Button icon={BOARD_ICON} label={boardLabels.title} onClick={open} />;
}
