import type { Font } from '@arcade/loop/cartridge';

/** A font that is on its way has no family yet. */
const families = new WeakMap<Font, string | undefined>();

/**
 * Returns the CSS family of a font, or nothing while the browser reads it. The font is given as
 * bytes, so a Content Security Policy needs no `font-src`.
 */
export function familyOf(font: Font): string | undefined {
  if (!families.has(font)) void add(font);
  return families.get(font);
}

async function add(font: Font): Promise<void> {
  families.set(font, undefined);
  // A page may have several copies of this module, so a counter would not do.
  const family = `arcade-${Math.random().toString(36).slice(2)}`;
  try {
    const bytes = Uint8Array.from(atob(font.base64), (byte) => byte.charCodeAt(0));
    document.fonts.add(await new FontFace(family, bytes).load());
    families.set(font, family);
  } catch {
    console.error(`This browser cannot read the font ${font.name}. Export it again.`);
    families.set(font, '');
  }
}
