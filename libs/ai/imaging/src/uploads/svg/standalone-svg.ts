import { CairnError } from '#engine/contracts';
import type { SvgText } from './svg-text.js';

/** What entities may add to a drawing. Illustrator uses them for a few names and styles. */
const MAX_EXPANSION = 5_000_000;
const PIXELS_PER: Record<string, number> = {
  '': 1,
  px: 1,
  pt: 4 / 3,
  pc: 16,
  mm: 96 / 25.4,
  cm: 96 / 2.54,
  in: 96,
};

/** What the renderer would leave out without a word, and what to do about it. */
const UNDRAWN: [RegExp, string][] = [
  [
    /<(?:\w+:)?(?:image|use|feImage|include)\s(?:[^<>]*?[\s:])?href\s*=\s*["'](?!\s*(?:#|data:|["']))/,
    'links to another file, and links are never followed. Embed what it links to',
  ],
  [/<(?:\w+:)?textPath[\s>]/, 'has text on a path, which cannot be drawn. Convert the text to outlines'],
  [
    /<flowPara(?:\s[^<>]*)?(?<!\/)>\s*(?:[^<\s]|<flowSpan)/,
    'has flowed text, which cannot be drawn. Convert the text to outlines',
  ],
];

const refusal = (cause: string): CairnError =>
  new CairnError('upload_unsupported', `The SVG ${cause}, or send a PNG.`);

/** The drawing with no prolog and no entities, and with its long edge `edge` pixels where it states a size. */
export function standaloneSvg({ prolog, body }: SvgText, edge: number): string {
  const svg = withoutEntities(prolog, body).replace(/<!--[^]*?(?:-->|$)/g, '');
  const undrawn = UNDRAWN.find(([sign]) => sign.test(svg));
  if (undrawn) throw refusal(undrawn[1]);
  if (hasWebText(svg)) throw refusal('has text in HTML, which cannot be drawn. Convert the text to outlines');
  return svg.replace(/^<[^<>]*>/, (root) => resized(root, edge));
}

function withoutEntities(prolog: string, body: string): string {
  const entities = new Map<string, string>();
  for (const declaration of prolog.split('<!ENTITY').slice(1)) {
    const [, name, , value] = /^\s+([\w.:-]+)\s+(["'])([^&%]*?)\2\s*>/.exec(declaration) ?? [];
    if (name === undefined || value === undefined)
      throw refusal('declares an entity that refers to a file or to other entities. Save it as plain SVG');
    entities.set(name, value);
  }
  let added = 0;
  return body.replace(/&([\w.:-]{1,64});/g, (reference, name: string) => {
    const value = entities.get(name);
    added += value?.length ?? 0;
    if (added > MAX_EXPANSION) throw refusal('has entities that expand to over 5 MB. Save it as plain SVG');
    return value ?? reference;
  });
}

/** Inside a `switch`, such text comes with another form that is drawn instead. */
function hasWebText(svg: string): boolean {
  const parts = svg.split('<foreignObject');
  return parts.slice(1).some((part, at) => {
    const isSwitched = /<switch[^<>]*>\s*$/.test(parts[at]?.slice(-200) ?? '');
    return (
      !isSwitched &&
      /^[^<>]*[^/]>|^>/.test(part) &&
      />\s*[^<>\s]/.test(part.split('</foreignObject')[0] ?? '')
    );
  });
}

function resized(root: string, edge: number): string {
  const attribute = (name: string): RegExp => new RegExp(String.raw`\s${name}\s*=\s*(["'])([^"']*)\1`);
  const valueOf = (name: string): string => attribute(name).exec(root)?.[2]?.trim() ?? '';
  const pixelsOf = (name: string): number => {
    const [, number, unit = ''] = /^([\d.e+]{1,30})\s*([a-z]{2})?$/.exec(valueOf(name)) ?? [];
    return Number(number) * (PIXELS_PER[unit] ?? NaN);
  };
  const stated = [pixelsOf('width'), pixelsOf('height')];
  const viewed = valueOf('viewBox')
    .split(/[\s,]+/)
    .slice(2)
    .map(Number);
  const isSize = (size: number[]): boolean =>
    size.length === 2 && size.every((it) => it > 0 && it < Infinity);
  const [width, height] = [viewed, stated].find(isSize) ?? [];

  // A drawing copied out of a web page has no namespace.
  const added = /\sxmlns[\s=]/.test(root) ? [] : ['xmlns="http://www.w3.org/2000/svg"'];
  if (!root.includes('xmlns:xlink')) added.push('xmlns:xlink="http://www.w3.org/1999/xlink"');
  const rest = ['width', 'height', 'viewBox'].reduce((tag, name) => tag.replace(attribute(name), ''), root);
  if (width !== undefined && height !== undefined) {
    const scaled = (length: number): number =>
      Math.max(1, Math.round((length / Math.max(width, height)) * edge));
    const viewBox = isSize(viewed) ? valueOf('viewBox') : `0 0 ${width} ${height}`;
    added.push(`width="${scaled(width)}" height="${scaled(height)}" viewBox="${viewBox}"`);
  }
  return rest.replace(/^<[\w:]+/, (name) => [name, ...added].join(' '));
}
