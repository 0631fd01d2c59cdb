import type { VNode } from 'preact';

/** Each icon is an SVG path that is stroked on a grid of 24 by 24. */
export const icons = {
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M7 4.5v15l12-7.5z',
  sound: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9a4 4 0 0 1 0 6M18.5 6a8 8 0 0 1 0 12',
  muted: 'M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5M21 9.5l-5 5',
  hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10 21h4',
};

export function Icon({ path }: { path: string }): VNode {
  return (
    <svg class="arcade-icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

interface IconButtonProps {
  icon: string;
  label: string;
  pressed?: boolean;
  /** A disabled button is not shown, but keeps its place. */
  disabled?: boolean;
  onClick(): void;
}

/** A button that is only an icon. A click leaves the focus where it is, so play goes on. */
export function IconButton({ icon, label, pressed, disabled, onClick }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="arcade-icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      disabled={disabled}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      <Icon path={icon} />
    </button>
  );
}
