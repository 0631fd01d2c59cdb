import { quote } from '../../contract/text/sanitize.ts';

/** A typeface: what the import of a .ttf, .otf or .woff2 file gives. */
export interface Font {
  readonly kind: 'font';
  /** The name of the file, for messages. */
  readonly name: string;
  /** The bytes of the file. */
  readonly base64: string;
}

export function checkFont(font: Font | undefined): void {
  if (font === undefined || font?.kind === 'font') return;
  throw new TypeError(`A font is an imported .ttf, .otf or .woff2 file, not ${quote(font)}.`);
}

/**
 * Cuts a text into lines: at each line break, and at the last space that fits into `width`. A word
 * that is too wide for a line is cut between its letters.
 *
 * @param measure - Gives the width of a line.
 */
export function wrapText(text: string, width: number, measure: (line: string) => number): string[] {
  const fits = (line: string): boolean => width === Infinity || measure(line.trimEnd()) <= width;
  return text.split(/\r?\n/).flatMap((paragraph) => {
    if (fits(paragraph)) return paragraph;
    const lines = [''];
    for (const word of paragraph.match(/ *[^ ]+ */g) ?? []) {
      // A letter keeps its accents, and the parts of an emoji stay together.
      for (const part of fits(word) ? [word] : word.match(/.(?:\p{M}|\p{EMod}|\u200d.)* */gsu)!) {
        const line = lines.pop()!;
        lines.push(...(line === '' || fits(line + part) ? [line + part] : [line, part]));
      }
    }
    return lines.map((line) => line.trimEnd());
  });
}
