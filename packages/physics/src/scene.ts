import type { Body, Box, Piece, Segment } from './body.ts';
import { Bounds, enclosePiece, type Path } from './path.ts';
import { PieceIndex, type Found } from './piece-index.ts';
import type { World } from './world.ts';

/** What a step that is under way must hear of. */
export interface Watcher {
  added(body: Body): void;
  removed(body: Body): void;
}

/** Up to so many pieces are tested one by one. */
const FEW = 4;

/** An index costs about so many plain searches to build, so a short-lived clone never gets one. */
const PAYBACK = 24;

const bounds = /* @__PURE__ */ new Bounds();
const during = { from: NaN, to: NaN };

/**
 * The broad phase of a world, kept outside it. It only ever narrows down what is tested, so no
 * result depends on it, and a copy of the world starts without one.
 */
export class Scene {
  readonly world: World;
  /** The pieces that may change between steps. */
  readonly loose: Piece[] = [];
  watcher: Watcher | null = null;
  /** A length of path that is cheap to search. */
  stride = Infinity;

  private boxes: Box[];
  private segments: Segment[];
  private pieceCount = -1;
  private nextId = 0;
  /** Where each loose piece stands in its list, to notice one that was replaced. */
  private readonly places: number[] = [];
  private looseIndex: PieceIndex | null = null;
  private looseIndexed = false;
  private fixedIndex: PieceIndex | null = null;
  private unindexed: Piece[] = [];
  private plainTests = 0;

  constructor(world: World) {
    this.world = world;
    this.boxes = world.boxes;
    this.segments = world.segments;
  }

  /** Starts afresh if the world's lists were changed by hand. */
  checkLists(): void {
    const { boxes, segments, nextId } = this.world;
    const same = boxes === this.boxes && segments === this.segments && nextId === this.nextId;
    if (same && boxes.length + segments.length === this.pieceCount) return;
    this.boxes = boxes;
    this.segments = segments;
    this.noteCounts();
    this.fixedIndex = null;
    this.stride = Infinity;
    this.unindexed = this.fixedPieces();
    this.listLoose();
  }

  checkLoose(): void {
    const { loose, places } = this;
    for (let at = 0; at < loose.length; at++) {
      const piece = loose[at]!;
      const list = piece.kind === 'box' ? this.boxes : this.segments;
      if (list[places[at]!] !== piece) return this.listLoose();
    }
  }

  /** Indexes the loose pieces as they are now, if that pays. It holds until `dropLooseIndex`. */
  indexLoose(): void {
    this.looseIndexed = this.loose.length > 2 * FEW && this.world.balls.length > PAYBACK;
    if (this.looseIndexed) (this.looseIndex ??= new PieceIndex()).build(this.loose);
  }

  dropLooseIndex(): void {
    this.looseIndexed = false;
  }

  added(body: Body): void {
    this.noteCounts();
    if (body.kind === 'box' || body.kind === 'segment') {
      (body.fixed ? this.unindexed : this.loose).push(body);
      if (!body.fixed)
        this.places.push((body.kind === 'box' ? this.boxes : this.segments).length - 1);
      this.dropLooseIndex();
    }
    this.watcher?.added(body);
  }

  removed(body: Body): void {
    this.noteCounts();
    if (body.kind === 'box' || body.kind === 'segment') {
      const list = body.fixed ? this.unindexed : this.loose;
      const at = list.indexOf(body);
      if (at >= 0) list.splice(at, 1);
      if (at >= 0 && !body.fixed) this.places.splice(at, 1);
      if (at < 0 && !body.fixed) this.listLoose();
      (body.fixed ? this.fixedIndex : this.looseIndex)?.remove(body);
    }
    this.watcher?.removed(body);
  }

  /** Lists the pieces that may meet the current stretch of a path, each once and in any order. */
  search(path: Path, found: Found): void {
    found.count = 0;
    if (this.unindexed.length > 0) this.searchUnindexed(path, found);
    this.fixedIndex?.search(path, found);
    if (this.looseIndexed && !path.foresees) this.looseIndex!.search(path, found);
    else if (this.loose.length > 0) testEach(this.loose, path, found);
  }

  private searchUnindexed(path: Path, found: Found): void {
    this.plainTests += this.unindexed.length;
    if (this.pieceCount - this.loose.length <= FEW || this.plainTests < PAYBACK * this.pieceCount) {
      return testEach(this.unindexed, path, found);
    }
    (this.fixedIndex ??= new PieceIndex()).build(this.fixedPieces());
    this.stride = 2 * this.fixedIndex.lattice.side;
    this.unindexed = [];
    this.plainTests = 0;
  }

  private noteCounts(): void {
    this.pieceCount = this.boxes.length + this.segments.length;
    this.nextId = this.world.nextId;
  }

  private fixedPieces(): Piece[] {
    return (this.boxes as Piece[]).concat(this.segments).filter((piece) => piece.fixed);
  }

  private listLoose(): void {
    this.loose.length = this.places.length = 0;
    for (const list of [this.boxes, this.segments]) {
      for (let at = 0; at < list.length; at++) {
        if (list[at]!.fixed) continue;
        this.loose.push(list[at]!);
        this.places.push(at);
      }
    }
  }
}

function testEach(pieces: readonly Piece[], path: Path, found: Found): void {
  during.from = path.instant ? path.start : path.start + path.from;
  during.to = path.instant ? path.start : path.start + path.to;
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at]!;
    enclosePiece(bounds, piece, during);
    if (bounds.left > path.right || bounds.right < path.left) continue;
    if (bounds.top > path.bottom || bounds.bottom < path.top) continue;
    found.pieces[found.count++] = piece;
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
