import type { Frame, Sheet, Tag } from '@arcade/loop/assets';
import type { Sprite } from '@arcade/loop/cartridge';
import { inFile } from '../files/asset-error.ts';
import type { Context, SourceFile } from '../files/context.ts';
import type { Spend } from '../files/limits.ts';
import { blend, multiply } from './blend.ts';
import { damaged } from './byte-reader.ts';
import { createCelDecoder } from './cel-pixels.ts';
import type { AseLayer } from './chunks.ts';
import { parseAseprite, type AseFile, type AseFrame } from './parse.ts';

/** Reads Aseprite's own file, and merges the visible layers of each frame as its export does. */
export function readAseprite(source: SourceFile, { spend }: Context, maxFrames = Infinity): Sheet {
  return inFile(source.path, () => {
    const file = parseAseprite(source);
    const wanted = file.frames.slice(0, maxFrames);
    spend('pixels', wanted.length * file.width * file.height);
    const render = createRenderer(file, spend);
    const frames = wanted.map((frame) => ({ ...render(frame), duration: frame.duration }));
    return {
      frames: frames as [Frame, ...Frame[]],
      tags: tagsWithin(file.tags, frames.length),
      slices: file.slices,
    };
  });
}

/** A tag can reach past the last frame, after frames were deleted or left out of an export. */
export function tagsWithin(tags: readonly Tag[], frameCount: number): Tag[] {
  return tags
    .map((tag) => ({ ...tag, to: Math.min(tag.to, frameCount - 1) }))
    .filter(({ from, to }) => from <= to);
}

/** A visible layer. A group has the layers in it, if it is merged by itself. */
interface Node {
  index: number;
  layer: AseLayer;
  children: Node[];
}

function visibleLayers({ layers, mergesGroups }: AseFile): Node[] {
  const top: Node[] = [];
  const listAtDepth = [top];
  layers.forEach((layer, index) => {
    const node: Node = { index, layer, children: [] };
    const list = layer.isShown ? listAtDepth[layer.depth]! : [];
    if (layer.isGroup) listAtDepth[layer.depth + 1] = mergesGroups ? node.children : list;
    if (!layer.isGroup || mergesGroups) list.push(node);
  });
  return top;
}

function createRenderer(file: AseFile, spend: Spend): (frame: AseFrame) => Sprite {
  const { width, height } = file;
  const decode = createCelDecoder(file, spend);

  function render(nodes: readonly Node[], frame: AseFrame): Sprite {
    // Even an empty layer takes a little time in each frame.
    spend('mergedPixels', width * height + 16 * nodes.length);
    const target = { width, height, rgba: new Uint8ClampedArray(width * height * 4) };
    const zIndex = ({ index }: Node): number => frame.cels.get(index)?.zIndex ?? 0;
    const order = (node: Node): number => node.index + zIndex(node);
    for (const node of nodes.toSorted((a, b) => order(a) - order(b) || zIndex(a) - zIndex(b))) {
      const { index, layer } = node;
      const { blendMode, opacity } = layer;
      if (layer.isGroup) {
        blend(target, render(node.children, frame), { x: 0, y: 0, opacity, blendMode });
        continue;
      }
      const own = frame.cels.get(index);
      if (!own) continue;
      const content =
        own.content.kind === 'link'
          ? file.frames[own.content.frame]?.cels.get(index)?.content
          : own.content;
      if (!content || content.kind === 'link') throw damaged('a linked cel leads nowhere');
      const placement = { x: own.x, y: own.y, opacity: multiply(own.opacity, opacity), blendMode };
      blend(target, decode(content, layer, frame.palette), placement);
    }
    return target;
  }

  const nodes = visibleLayers(file);
  return (frame) => render(nodes, frame);
}
