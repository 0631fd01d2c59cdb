import { mount } from '@arcade/canvas';
import type { Cartridge } from '@arcade/loop/cartridge';

export function startArcade(element: HTMLElement, cartridges: readonly Cartridge[]): void {
  const cartridge = cartridges.find(({ id }) => location.hash === `#/${id}`) ?? cartridges[0]!;
  element.style.cssText = 'position:fixed;inset:0';
  mount(element, cartridge, { focus: true });
}
