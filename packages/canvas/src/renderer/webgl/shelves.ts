/** The height of a shelf is a multiple of this, so that pictures of nearly one height share it. */
const STEP = 4;

export interface Place {
  left: number;
  top: number;
}

/** Packs boxes into a square, in rows of like heights. The result gives nothing once a box does not fit. */
export function createShelves(side: number): (width: number, height: number) => Place | undefined {
  /** For each height, where its next box goes. */
  const shelves = new Map<number, Place>();
  let bottom = 0;
  return (width, boxHeight) => {
    const height = Math.ceil(boxHeight / STEP) * STEP;
    let shelf = shelves.get(height);
    if (!shelf || shelf.left + width > side) {
      if (bottom + height > side || width > side) return undefined;
      shelf = { left: 0, top: bottom };
      bottom += height;
    }
    shelves.set(height, { left: shelf.left + width, top: shelf.top });
    return shelf;
  };
}
