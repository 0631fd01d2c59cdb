// What the web app builds on. It is not published, and may change with the app.
export { createDisplay, prefersCalm } from './paint/display.ts';
export { Cabinet } from './screens/cabinet.tsx';
export { Figures } from './screens/hud.tsx';
export { Icon, icons, Tool } from './screens/icons.tsx';
export { useKeyNames } from './screens/legend.tsx';
export { isNarrow, looksFor } from './screens/narrow.ts';
export { Button, Overlay } from './screens/overlay.tsx';
export { PreferencesContext, usePreferences, useSay } from './screens/preferences.ts';
export { useRefresh } from './screens/refresh.ts';
export { Stage } from './screens/stage.tsx';
export { styleSheet } from './styles/sheet.ts';
