import { strToU8, unzipSync, zipSync } from 'fflate';

const PAGE = 'index.html';
/** No page is larger, so a larger entry is not unpacked to tell its kind. */
const MAX_PAGE_BYTES = 128 * 1024 * 1024;

/** A zip with a page as its index.html, as itch.io and other hosts of games take it. */
export function zipPage(page: string): Uint8Array {
  // On Unix, an entry with no mode would be unpacked as readable by nobody or writable by all.
  return zipSync({ [PAGE]: [strToU8(page), { level: 9, os: 3, attrs: 0o100644 << 16 }] });
}

/** The index.html of a zip that holds nothing else. */
export function pageInZip(zip: Uint8Array): Uint8Array | undefined {
  let entries = 0;
  try {
    const files = unzipSync(zip, {
      filter: ({ name, originalSize }) =>
        ++entries === 1 && name === PAGE && originalSize <= MAX_PAGE_BYTES,
    });
    return entries === 1 ? files[PAGE] : undefined;
  } catch {
    return undefined;
  }
}
