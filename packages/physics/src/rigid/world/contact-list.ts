// `world.contacts` is one flat list, which is far quicker to copy than an object for each contact.
// A contact is seven numbers, and contacts are sorted by the first three:
//
//   key of shape A | key of shape B | segment of a chain | flags | impulse 1 | impulse 2 | friction
//
// The impulses are those of the last step, for each tick. The next step starts from them.

export const KEY_A = 0;
export const KEY_B = 1;
export const SEGMENT = 2;
export const FLAGS = 3;
export const FIRST_IMPULSE = 4;
export const SECOND_IMPULSE = 5;
export const FRICTION_IMPULSE = 6;
export const CONTACT_SIZE = 7;

/** The shapes have met. Without this flag they are only very near. */
export const TOUCHING = 1;
export const SENSOR = 2;
export const TWO_POINTS = 4;

/** The key of a shape is its body's id times this, plus its place in the body's shapes. */
export const KEYS_PER_BODY = 65_536;

export const bodyIdOf = (key: number): number => Math.floor(key / KEYS_PER_BODY);

/** During a step, this key in the new list stands for the contact at the same place in the old one. */
export const UNCHANGED = -1;
