import { gzipSync } from 'node:zlib';
import { compileCartridge } from '../bundler/load-cartridge.ts';
import { buildPage, isBuiltPage } from '../bundler/page.ts';
import { pageInZip, zipPage } from '../bundler/zip.ts';
import { noteChangedAssets } from '../check/changed-assets.ts';
import { openOutFile, type FileKind, type OutFlags } from '../storage/out-file.ts';
import { decodeText } from '../storage/text.ts';
import { print, warn } from '../output.ts';
import { checkAddresses, HTTP } from './arguments/addresses.ts';
import { openForPage, sourceFileOf } from './arguments/cartridge.ts';

interface BuildFlags extends OutFlags {
  url?: string;
  relay?: string;
  scores?: string;
  signalling?: string[];
  ice?: string[];
}

const pageFile: FileKind = {
  name: 'a page from "arcade build"',
  matches: (content) => isBuiltPage(decodeText(content)),
};

/** Earlier releases wrote the page itself under the name of a zip. */
const zipFile: FileKind = {
  name: 'a zip from "arcade build"',
  matches: (content) => pageFile.matches(Buffer.from(pageInZip(content) ?? content)),
};

export async function build(name: string, flags: BuildFlags): Promise<void> {
  const { url, relay, scores, signalling, ice } = flags;
  checkAddresses('--url', url, HTTP, 'https://example.com/game/');
  checkAddresses('--relay', relay, HTTP, 'https://example.com/');
  checkAddresses('--scores', scores, HTTP, 'https://example.com/');
  checkAddresses('--signalling', signalling, /^wss?:$/, 'wss://example.com/');
  checkAddresses('--ice', ice, /^(stun|turn)s?:$/, 'turn:user:password@example.com:3478');
  const meta = {
    'arcade-relay': relay,
    'arcade-signalling': signalling?.join(' '),
    'arcade-ice': ice?.join(' '),
  };
  const { cartridge, module } = await openForPage(name);
  const path = flags.out ?? `${cartridge.id}.html`;
  const isZip = /\.zip$/i.test(path);
  const out = openOutFile(path, isZip ? zipFile : pageFile, flags.force);
  const { title } = cartridge;
  const page = await buildPage({ module, cartridge, title, address: url, scores, meta });
  const zip = isZip ? zipPage(page) : undefined;
  out.write(zip ?? page);
  const size = Math.ceil((zip ?? gzipSync(page)).length / 1000);
  print(
    zip
      ? `Wrote ${path} (${size} kB). On itch.io, upload it to a project of the kind HTML.`
      : `Wrote ${path} (${size} kB gzipped). Open it in a browser, or put it on any web server.`,
  );
  const file = cartridge.assets && sourceFileOf(name);
  if (file) noteChangedAssets(await compileCartridge(file), cartridge).forEach(warn);
}
