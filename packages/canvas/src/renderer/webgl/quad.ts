// Every shape is one quad of eight 32-bit words, so any mix of them is one draw call:
//
//   0…3  x, y, width, height      floats, as in a Shape
//   4    a float                  the radius, the thickness, the angle or the quarter turns
//   5    alpha│blue│green│red     the colour or the tint
//   6    kind 3│large 1│flipY 1│flipX 1│top 13│left 13     of a picture in its texture
//   7    height 16│width 16                                of that picture
//
// A polygon has the index of its first edge in the low 26 bits of word 6, and their count in word 7.

export const QUAD_WORDS = 8;
export const Kind = { box: 0, line: 1, polygon: 2, upright: 3, turned: 4 } as const;

export const KIND_SHIFT = 29;
/** The picture is in a texture of its own, and not in the atlas. */
export const LARGE = 1 << 28;
export const FLIP_Y = 1 << 27;
export const FLIP_X = 1 << 26;
export const TOP_SHIFT = 13;

/** The texture unit of each sampler of the shaders. */
export const Unit = { quads: 0, edges: 1, atlas: 2, large: 3 } as const;
