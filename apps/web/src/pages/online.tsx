import type { Cartridge } from '@arcade/loop/cartridge';
import type { VNode } from 'preact';
import { Trouble } from './trouble.tsx';

export function Online(_: { cartridge: Cartridge; room?: string }): VNode {
  return <Trouble message="Online play needs a relay." />;
}
