/**
 * Sets fields in a MEMORY.md, and leaves every other byte as it was. A field keeps the form that it has
 * (`key: value`, a list item, a table row); one that is not there is added under a heading of ours.
 */
export function withFields(file: Buffer, fields: Record<string, string>): Buffer {
  const [isLittle, isBig] = [file[0] === 0xff && file[1] === 0xfe, file[0] === 0xfe && file[1] === 0xff];
  // Keys and values are ASCII, so UTF-8 and the Windows code pages can be edited byte for byte.
  const encoding = (isLittle || isBig) && file.length % 2 === 0 ? 'utf16le' : 'latin1';
  const turned = (bytes: Buffer): Buffer =>
    isBig && encoding === 'utf16le' ? Buffer.from(bytes).swap16() : bytes;
  return turned(Buffer.from(edited(turned(file).toString(encoding), fields), encoding));
}

const HEADING = '## Planning';
/** What leads up to the key, the key, what parts it from the value, and the value. */
const FIELD =
  /^((?:\uFEFF|\xEF\xBB\xBF)?[ \t]*(?:[-*+|][ \t]*)?[*`]{0,3})(\w+)([*`]{0,3}[ \t]*[:|](?:\*\*|`(?= ))?[ \t]*)(.*)$/;
/** A table's further cells, or a comment. */
const AFTER_VALUE = /[ \t]*(?:\||<!--|(?<![^ \t])#).*$|[ \t]*$/;

function edited(text: string, fields: Record<string, string>): string {
  const lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const missing = new Map(Object.entries(fields));
  let inCode = false;
  const parts = text.split(/(\r\n|\r|\n)/).map((line) => {
    if (/^\s*(?:```|~~~)/.test(line)) inCode = !inCode;
    const [, lead = '', key = '', parting = '', rest = ''] = (inCode ? null : FIELD.exec(line)) ?? [];
    const value = missing.get(key.toLowerCase());
    if (value === undefined) return line;
    missing.delete(key.toLowerCase());
    const after = AFTER_VALUE.exec(rest)?.[0] ?? '';
    const quote = /^[`"']/.exec(rest)?.[0] ?? '';
    const gap = (side: string): string => (/^\S/.test(side) ? ' ' : '');
    return (
      lead +
      key +
      parting +
      gap(parting.slice(-1)) +
      quote +
      value +
      quote +
      (after === rest ? gap(after) : '') +
      after
    );
  });
  const added = [...missing].map(([key, value]) => `- ${key}: ${value}`).join(lineEnd);
  if (added === '') return parts.join('');

  const heading = parts.indexOf(HEADING);
  if (heading >= 0) {
    // After the blank line, if the heading has one.
    const at = parts[heading + 2] === '' && heading + 3 < parts.length ? heading + 2 : heading;
    return parts.toSpliced(at + 1, 0, lineEnd, added).join('');
  }
  const body = parts.join('');
  const space = body === '' ? '' : /[\r\n]$/.test(body) ? lineEnd : lineEnd.repeat(2);
  return body + space + [HEADING, '', added, ''].join(lineEnd);
}
