import type { RichPainter, Sprite, SpriteStyle } from '@arcade/loop/cartridge';
import type { Groups } from './groups.ts';
import { Shape, type Surface } from './surface.ts';

interface WaitingSprites {
  readonly length: number;
  begin(): void;
  add(sprite: Sprite, x: number, y: number, style: SpriteStyle): void;
  draw(): void;
}

/** What the parts of a painter share during a frame. */
export class Stage {
  surface: Surface;
  readonly groups: Groups;
  readonly shape = new Shape();
  /** The size of the canvas, in device pixels. */
  width = 0;
  height = 0;
  /** How many shapes of this frame were on the canvas. */
  count = 0;
  /** The sprites that wait to be drawn, once the game has drawn any. */
  queue: WaitingSprites | undefined;
  tiles: RichPainter['tiles'];
  /** Asks for the frame to be painted again, since something that it lacked has arrived. */
  readonly repaint: () => void;

  constructor(surface: Surface, groups: Groups, repaint: () => void) {
    this.surface = surface;
    this.groups = groups;
    this.repaint = repaint;
  }

  /** Draws the sprites that wait. Call it before any other shape, and before the group changes. */
  flush(): void {
    if (this.queue?.length) this.queue.draw();
  }

  /** Gives the shape its colour and opacity, and returns whether any of it shows. */
  paint(color: string, opacity = 1): boolean {
    const { shape } = this;
    shape.color = color;
    shape.opacity = Math.min(1, opacity * this.groups.current.opacity);
    return shape.opacity > 0;
  }

  /** Whether the shape's box, grown by `margin`, touches the canvas. If so, it is counted. */
  shows(margin: number): boolean {
    const { x, y, width, height } = this.shape;
    const isOnCanvas =
      x + width + margin > 0 &&
      y + height + margin > 0 &&
      x - margin < this.width &&
      y - margin < this.height;
    if (isOnCanvas) this.count++;
    return isOnCanvas;
  }
}
