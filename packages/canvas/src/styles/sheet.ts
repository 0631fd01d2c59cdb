import { baseCss } from './base.ts';
import { overlayCss } from './overlay.ts';
import { padCss } from './pad.ts';
import { stageCss } from './stage.ts';

/** Every rule holds a class that begins with `arcade`, so a host page's own elements are left alone. */
export function styleSheet(): string {
  return baseCss + stageCss + padCss() + overlayCss;
}
