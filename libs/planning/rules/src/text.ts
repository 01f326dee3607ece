/** For a heading or a list item, where a line break in a model's words would start something else. */
export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function shortened(text: string, characters: number): string {
  const line = oneLine(text);
  return line.length <= characters ? line : `${line.slice(0, characters - 1).toWellFormed()}…`;
}

export const bullets = (items: readonly string[]): string =>
  items.map((item) => `- ${oneLine(item)}`).join('\n');

export const numbered = (items: readonly string[]): string =>
  items.map((item, index) => `${index + 1}. ${item}`).join('\n');

/** A heading and its list, or nothing when the list is empty. */
export const listSection = (heading: string, items: readonly string[]): string[] =>
  items.length > 0 ? [`## ${heading}`, bullets(items)] : [];

/** False for a word processor's file, a PDF or a picture that was decoded as text. */
export const isPlainText = (text: string): boolean =>
  // eslint-disable-next-line no-control-regex -- they are what gives a binary file away
  !/^(?:%PDF-|\{\\rtf)|[\x01-\x07\x0e-\x19]/.test(text.slice(0, 4096));

export const withoutCodeBlocks = (markdown: string): string =>
  markdown.replace(/^[ \t]*(```|~~~)[^]*?^[ \t]*\1.*$/gm, '');
