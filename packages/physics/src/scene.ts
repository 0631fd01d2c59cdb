import type { Body, Box, Piece, Segment } from './body.ts';
import type { Path } from './path.ts';
import { PAYBACK, Shelf, type Found } from './shelf.ts';
import type { World } from './world.ts';

/** What a step that is under way must hear of. */
export interface Watcher {
  added(body: Body): void;
  removed(body: Body): void;
}

const NO_CLEARINGS: Float64Array = /* @__PURE__ */ new Float64Array(0);

/**
 * The broad phase of a world, kept outside it. It only ever narrows down what is tested, so no
 * result depends on it, and a copy of the world starts without one.
 */
export class Scene {
  readonly world: World;
  /** It gets its index once that pays, so a short-lived copy of a world never builds one. */
  readonly fixed = new Shelf();
  /** The pieces that may change between steps. They have an index only during one. */
  readonly loose = new Shelf();
  /** For each place in the list of balls, a rectangle that holds no fixed piece. */
  clearings = NO_CLEARINGS;
  watcher: Watcher | null = null;

  private boxes: Box[] | undefined;
  private segments: Segment[] | undefined;
  private pieceCount = 0;
  private nextId = 0;
  /** Where each loose piece stands in its list, to notice one that was replaced. */
  private places: number[] = [];

  constructor(world: World) {
    this.world = world;
  }

  /** Starts afresh if the world's lists were changed by hand. */
  checkLists(): void {
    const { boxes, segments, nextId } = this.world;
    const same = boxes === this.boxes && segments === this.segments && nextId === this.nextId;
    if (same && boxes.length + segments.length === this.pieceCount) return;
    this.noteLists();
    this.fixed.pieces = (boxes as Piece[]).concat(segments).filter((piece) => piece.fixed);
    this.forgetFixed();
    this.listLoose();
  }

  checkLoose(): void {
    const { pieces } = this.loose;
    for (let at = 0; at < pieces.length; at++) {
      const piece = pieces[at]!;
      const list = piece.kind === 'box' ? this.boxes! : this.segments!;
      if (list[this.places[at] ?? 0] !== piece) return this.listLoose();
    }
  }

  added(body: Body): void {
    this.noteLists();
    if ('fixed' in body) {
      (body.fixed ? this.fixed : this.loose).pieces.push(body);
      if (body.fixed) this.forgetFixed();
      else this.loose.indexed = false;
    }
    this.watcher?.added(body);
  }

  removed(body: Body): void {
    this.noteLists();
    if ('fixed' in body) (body.fixed ? this.fixed : this.loose).remove(body);
    this.watcher?.removed(body);
  }

  /** Lists the pieces that may meet the current stretch of a path. */
  search(path: Path, found: Found): void {
    found.count = 0;
    this.fixed.search(path, found);
    if (path.foresees) this.loose.testEach(path, found);
    else if (this.loose.pieces.length > 0) this.loose.search(path, found);
  }

  private noteLists(): void {
    const { boxes, segments, nextId } = this.world;
    this.boxes = boxes;
    this.segments = segments;
    this.pieceCount = boxes.length + segments.length;
    this.nextId = nextId;
  }

  private forgetFixed(): void {
    this.fixed.indexed = false;
    this.fixed.stride = Infinity;
    this.fixed.patience = PAYBACK;
    this.clearings = NO_CLEARINGS;
  }

  private listLoose(): void {
    const pieces: Piece[] = (this.loose.pieces = []);
    this.loose.indexed = false;
    for (const list of [this.boxes!, this.segments!]) {
      for (let at = 0; at < list.length; at++) {
        if (!list[at]!.fixed) this.places[pieces.push(list[at]!) - 1] = at;
      }
    }
  }
}

const scenes = /* @__PURE__ */ new WeakMap<World, Scene>();

// A look-up in the map would be a good part of a small world's step.
let latest: Scene | undefined;

export function sceneOf(world: World): Scene {
  if (latest?.world !== world) {
    latest = scenes.get(world);
    if (!latest) scenes.set(world, (latest = new Scene(world)));
  }
  latest.checkLists();
  return latest;
}

/** The scene, with its list of loose pieces up to date too. */
export function currentScene(world: World): Scene {
  const scene = sceneOf(world);
  scene.checkLoose();
  return scene;
}
