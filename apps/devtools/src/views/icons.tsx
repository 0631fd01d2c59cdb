import type { VNode } from 'preact';

/** Paths on a square of 16. */
const ICONS = {
  play: 'M5 3v10l8-5z',
  pause: 'M5.5 3v10M10.5 3v10',
  toStart: 'M3.5 3v10M12.5 3.5v9L6 8z',
  toEnd: 'M12.5 3v10M3.5 3.5v9L10 8z',
  back: 'M10 4 6 8l4 4',
  forward: 'm6 4 4 4-4 4',
  markStart: 'M10 3H6v10h4',
  markEnd: 'M6 3h4v10H6',
  loop: 'M2.5 8V7a2.5 2.5 0 0 1 2.5-2.5h8l-2-2M13.5 8v1a2.5 2.5 0 0 1-2.5 2.5H3l2 2',
  replay: 'M3 8a5 5 0 1 0 1.6-3.7L3 6M3 2.5V6h3.5',
  close: 'm4 4 8 8M12 4l-8 8',
  plot: 'M2 11.5 6 5l3.5 5.5L14 4',
  sound: 'M2.5 6v4H5l3.5 3V3L5 6zM11.5 5.5a3.5 3.5 0 0 1 0 5',
  muted: 'M2.5 6v4H5l3.5 3V3L5 6zM11 6.5l3 3M14 6.5l-3 3',
  save: 'M8 2.5V10M5 7l3 3 3-3M3 13h10',
  help: 'M5.7 5.7A2.3 2.3 0 1 1 8 8v1.7M8 12.6v.1',
};

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
