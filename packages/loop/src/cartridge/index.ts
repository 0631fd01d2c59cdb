/**
 * A cartridge is a game plus what a host needs to present it.
 *
 * @example
 * ```ts
 * import { defineCartridge, defineRules, stick } from '@arcade/loop/cartridge';
 *
 * const controls = { run: stick() };
 *
 * export default defineCartridge({
 *   id: 'dash',
 *   size: { width: 110, height: 50 },
 *   controls,
 *   game: () =>
 *     defineRules({
 *       controls,
 *       init: () => ({ x: 0 }),
 *       step(state, [player]) {
 *         state.x += player.run.x;
 *       },
 *       outcome: ({ x }) => (x >= 100 ? 'won' : null),
 *     }),
 *   draw: (painter, { x }) => painter.rect(x, 20, 10, 10, { color: '#4dd0e1' }),
 * });
 * ```
 *
 * @packageDocumentation
 */
export type {
  CartridgeDefinition,
  Cartridge,
  CreatedGame,
  HudValue,
  Pace,
  View,
  WithLevel,
} from './cartridge.ts';
export type { BotDefinition, HeldIn } from './bot.ts';
export type { Control, DeviceHints, Direction, HostControl } from './controls/control.ts';
export type { PadButton, Role } from './controls/control.ts';
export { button, pointer, stick } from './controls/declare.ts';
export { isControlHeld } from './controls/held.ts';
export type {
  ButtonConfig,
  ButtonState,
  HeldControls,
  HeldPointer,
  NamedControl,
  NamedControls,
  PlayerControls,
  PointerConfig,
  PointerState,
  StickConfig,
} from './controls/named.ts';
export { defineRules } from './define-rules.ts';
export type { EachPlayer, NamedRules, RulesDefinition } from './define-rules.ts';
export { screenToWorld } from './drawing/camera.ts';
export { defineCartridge } from './define.ts';
export type { Feedback, Sound } from './feedback.ts';
export type { Sample } from './sample.ts';
export type { GhostView } from './ghost.ts';
export { defineLevels } from './levels.ts';
export type { Level, LevelDefinition, LevelList, Levels } from './levels.ts';
export type { ZzfxParameters } from './zzfx.ts';
export type {
  Area,
  GroupTransform,
  Painter,
  PolygonStyle,
  RichPainter,
  Shapes,
  Size,
  SpriteStyle,
  Style,
  TextStyle,
} from './drawing/painter.ts';
export { createSprite, type Sprite } from './drawing/sprite.ts';
export { wrapText, type Font } from './drawing/text.ts';
export { drawTiles } from './drawing/tiles.ts';
export type { Tile, TileGrid, TileRange, TileStyle } from './drawing/tile-grid.ts';
export type { Transform } from './drawing/transform.ts';
export { byScore, byTeamScore, byTime, formatTime, type Ranking } from './ranking.ts';
export { botName, createBots, playerName } from './seats.ts';
