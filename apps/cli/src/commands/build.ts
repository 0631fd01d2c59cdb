import { gzipSync } from 'node:zlib';
import { loadCartridge } from '../files/cartridge-file.ts';
import { writeWhole } from '../files/folder.ts';
import { buildPage } from '../files/page.ts';
import { Mistake } from '../mistake.ts';
import { print } from '../printable.ts';

export async function build(file: string, flags: { out?: string }): Promise<void> {
  if (/\.[cm]?[jt]s$/i.test(flags.out ?? '')) {
    throw new Mistake(
      `--out names the page, and would replace the source ${flags.out}. Name an .html file.`,
    );
  }
  const cartridge = await loadCartridge(file);
  const { out = `${cartridge.id}.html` } = flags;
  const page = await buildPage(file, cartridge);
  writeWhole(out, page);
  const size = Math.ceil(gzipSync(page).length / 1000);
  print(`Wrote ${out} (${size} kB gzipped). Open it in a browser, or put it on any static host.`);
}
