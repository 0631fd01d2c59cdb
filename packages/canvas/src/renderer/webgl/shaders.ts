// The vertex shader has no attributes: it reads its quad from a texture. That uploads a quad once and
// not once for each corner, and unlike instancing it is also quick on a small or a software GPU.
// For a tile layer, it puts each quad together from the parts that tile-layers.ts describes.
//
// The fragment shader works out how much of a pixel a shape covers, from the distance to its edge. So
// edges are as soft as those of Canvas 2D with no multisampling, and a polygon needs no triangles.
//
// No varying is `flat`, which some drivers emulate slowly. Whole numbers are rounded instead.

import { FLIP_X, FLIP_Y, KIND_SHIFT, LARGE, LINE, PICTURE, POLYGON } from '../quad.ts';
import { TOP_SHIFT, TURNED } from '../quad.ts';
import { ROW_TEXELS } from './data-texture.ts';

const HEAD = `#version 300 es
precision highp float;
precision highp int;
precision highp sampler2D;
precision highp usampler2D;
uvec4 texel(usampler2D list, int at) {
  return texelFetch(list, ivec2(at % ${ROW_TEXELS}, at / ${ROW_TEXELS}), 0);
}
`;

// `place` is the pixel from the quad's centre, then in its picture (for a polygon, on the canvas).
// `form` is half the quad's size, the radius or the thickness, and 0 for a box or line, 1 for a picture
// in the atlas, 2 for a large one, or −1 for a polygon.
// `source` is the box of the picture, or the first edge and the count of edges.
const VARYINGS = 'vec4 color, place, form, source;';

export const VERTEX_SHADER = `${HEAD}
uniform usampler2D quads, cells;
uniform int layer;
uniform vec2 canvas;
out ${VARYINGS}
const vec2 CORNERS[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(-1, 1), vec2(-1, 1), vec2(1, -1), vec2(1, 1));
const vec2 QUARTERS[4] = vec2[](vec2(1, 0), vec2(0, 1), vec2(-1, 0), vec2(0, -1));
uint word(usampler2D list, int at) {
  return texel(list, at / 4)[at % 4];
}
vec2 cornerOf(ivec2 edges) {
  return uintBitsToFloat(uvec2(word(quads, edges.x), word(quads, edges.y)));
}
void main() {
  int at = gl_VertexID / 6;
  vec4 box;
  uvec4 words;
  if (layer < 0) {
    box = uintBitsToFloat(texel(quads, 2 * at));
    words = texel(quads, 2 * at + 1);
  } else {
    ivec4 head = ivec4(texel(quads, layer));
    ivec2 cell = ivec2(at % head.x, at / head.x);
    ivec2 edges = 4 * layer + 4 + cell + ivec2(0, head.x + 1);
    words = texel(quads, head.w + int(word(cells, head.z + cell.y * head.y + cell.x)));
    box.xy = cornerOf(edges);
    box.zw = words.w == 0u ? vec2(0) : cornerOf(edges + 1) - box.xy;
  }
  float value = uintBitsToFloat(words.x);
  uint kind = words.z >> ${KIND_SHIFT};
  color = vec4(words.yyyy >> uvec4(0, 8, 16, 24) & 255u) / 255.;
  color.rgb *= color.a;
  vec2 reach = box.zw / 2., axis = vec2(1, 0);
  float margin = 0., style = 0.;
  if (kind == ${LINE}u) {
    axis = normalize(box.zw);
    reach = vec2(length(box.zw), value) / 2.;
    margin = 1.;
    value = 0.;
  } else if ((words.z & ${TURNED}u) != 0u) {
    axis = vec2(cos(value), sin(value));
    margin = .5;
  } else if (kind == ${PICTURE}u) {
    axis = QUARTERS[int(value)];
    if (axis.x == 0.) reach = reach.yx;
  }
  vec2 local = CORNERS[gl_VertexID % 6] * (reach + margin);
  vec2 pixel = box.xy + box.zw / 2. + local.x * axis + local.y * vec2(-axis.y, axis.x);
  place = vec4(local, pixel);
  source = vec4(words.z & ${LARGE - 1}u, words.w, 0, 0);
  if (kind == ${POLYGON}u) style = -1.;
  if (kind == ${PICTURE}u) {
    source = vec4(words.zz >> uvec2(0, ${TOP_SHIFT}) & ${2 ** TOP_SHIFT - 1}u, words.w & 65535u, words.w >> 16);
    vec2 flip = 1. - 2. * vec2(notEqual(words.zz & uvec2(${FLIP_X}, ${FLIP_Y}), uvec2(0)));
    place.zw = (local * flip / reach + 1.) / 2. * source.zw;
    style = (words.z & ${LARGE}u) == 0u ? 1. : 2.;
    value = 0.;
  }
  form = vec4(reach, value, style);
  gl_Position = vec4((pixel / canvas * 2. - 1.) * vec2(1, -1), 0, 1);
}`;

// Where a pixel's centre lies between two texels, Canvas 2D takes the first. The 0.002 does the same.
export const FRAGMENT_SHADER = `${HEAD}
uniform usampler2D edges;
uniform sampler2D atlas, large;
in ${VARYINGS}
out vec4 result;
float polygon(vec2 pixel, int first, int count, float thickness) {
  float nearest = 1e9, side = -1.;
  for (int at = first; at < first + count; at++) {
    vec4 ends = uintBitsToFloat(texel(edges, at));
    vec2 edge = ends.zw - ends.xy, from = pixel - ends.xy;
    vec2 away = from - edge * clamp(dot(from, edge) / max(dot(edge, edge), 1e-9), 0., 1.);
    nearest = min(nearest, dot(away, away));
    if (ends.y <= pixel.y != ends.w <= pixel.y && from.x < from.y / edge.y * edge.x) side = -side;
  }
  return clamp(.5 + (thickness > 0. ? thickness / 2. - sqrt(nearest) : side * sqrt(nearest)), 0., 1.);
}
void main() {
  if (form.w < -.5) {
    result = color * polygon(floor(place.zw) + .5, int(source.x + .5), int(source.y + .5), form.z);
    return;
  }
  vec2 inside = form.xy - abs(place.xy);
  vec2 edge = clamp(inside + .5, vec2(0), min(2. * form.xy, 1.));
  float cover = edge.x * edge.y;
  if (form.z > .75) cover = clamp(form.z + .5 - length(max(form.z - inside, 0.)), 0., 1.);
  result = color * cover;
  if (form.w > .5) {
    ivec4 box = ivec4(source + .5);
    ivec2 at = box.xy + clamp(ivec2(place.zw - .002), ivec2(0), box.zw - 1);
    result *= form.w < 1.5 ? texelFetch(atlas, at, 0) : texelFetch(large, at, 0);
  }
}`;
