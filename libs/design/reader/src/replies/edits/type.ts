import { FONT_KINDS } from '#design/brief';
import type { TextLayer } from '#design/contracts';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan, type Edit } from '../edit-plan.js';
import type { Line } from '../lines.js';
import { allArt, type Target } from '../targets.js';
import { colorsNamed, wordingsOf } from '../values.js';
import { moveToTop } from './places.js';

const textLayers = ({ layers }: Target): TextLayer[] => layers.filter((layer) => layer.kind === 'text');

/** Qualities of letters, by the kind of font that has them. */
const QUALITIES = new Map(
  Object.entries({
    thick: 'block',
    chunky: 'block',
    heavy: 'block',
    bold: 'block',
    simple: 'sans',
    readable: 'sans',
    thin: 'serif',
    fun: 'rounded',
    bubbly: 'rounded',
    round: 'rounded',
    friendly: 'rounded',
    sporty: 'varsity',
    jersey: 'varsity',
    girly: 'script',
    pretty: 'script',
    curly: 'script',
    swirly: 'script',
    flowing: 'script',
    classy: 'serif',
    traditional: 'serif',
    professional: 'sans',
    legible: 'sans',
    blocky: 'block',
    strong: 'block',
    rustic: 'western',
    scary: 'spooky',
  }),
);

export function fontNamed(values: string[], { view }: EditPlan): string | undefined {
  return values
    .flatMap(wordingsOf)
    .map((name) =>
      view.studio?.fonts.find(name)
        ? name
        : Object.hasOwn(FONT_KINDS, name)
          ? FONT_KINDS[name]
          : QUALITIES.get(name),
    )
    .find(Boolean);
}

/** Kinds that suit most designs, for whoever asks only for another. */
const USUAL_KINDS = ['slab', 'rounded', 'sans', 'serif', 'block'];

export const font: Edit = (clause, draft) => {
  const { values, text, other = '' } = clause;
  const target = draft.textOf(clause);
  const fonts = draft.view.studio?.fonts;
  // A shop may have removed a font that the design still names.
  const kindOf = (name: string): string => {
    const id = fonts?.find(name);
    return fonts && id ? fonts.face(id).entry.kind : name;
  };
  const present = textLayers(target).map((layer) => kindOf(layer.font));
  const named = values.flatMap((value) => fontNamed([value], draft) ?? []);
  // Of two fonts, the one that the words have already is the one complained of.
  const fresh = named.filter((it) => !present.includes(kindOf(it)));
  const [first, ...others] = named.length > 1 && !text.includes(values.join(' ')) ? fresh : named.slice(0, 1);
  const name =
    first ??
    (values.length > 0 ? fontNamed([text.replace(other, '')], draft) : undefined) ??
    (values.some((it) => /^(?:different|another|other|new|else)$/i.test(it))
      ? USUAL_KINDS.find((it) => !present.includes(it))
      : undefined);
  if (!name || others.some((it) => kindOf(it) !== kindOf(name)))
    throw new Question(
      'Which kind of lettering would you like: script, block, serif, varsity or handwritten?',
    );
  const [color] = values.length > 1 ? colorsNamed(values, draft.catalog) : [];
  draft.style(target.layers, { font: name, ...(color && { color }) });
};

const CURVE = 100;
const REWORDS = /^(?:respell|retype|append|remove)$/;

/** An arch is one layer, so a line that was stacked is joined. It may have to move over the drawing first. */
function arch({ layers, text }: Line, degrees: number, { way }: Clause, draft: EditPlan): void {
  const main = layers.find(({ role }) => role === 'headline') ?? layers[0];
  if (!main) return;
  const parts = layers.filter((it) => it !== main);
  const [drawing] = allArt(draft)?.layers ?? [];
  if (way === 'above' && drawing && main.box.y > drawing.box.y) moveToTop(main, parts, draft);
  for (const { id } of parts) draft.finish.push({ op: 'remove', layer: id });
  draft.finish.push({ op: 'set', layer: main.id, ...(parts.length > 0 && { text }), curve: degrees });
}

export const curve: Edit = (clause, draft) => {
  const target = draft.textOf(clause);
  const layers = textLayers(target);
  if (clause.way === 'off') {
    for (const { id } of layers.filter(({ form }) => form !== 'straight' && form !== 'justified'))
      draft.finish.push({ op: 'set', layer: id, form: 'straight' });
    return;
  }
  // Of all the words, it is the first line that arches over a design, and the last that curves under it.
  const outer = target.all ? draft.lines.at(clause.way === 'below' ? -1 : 0)?.layers : undefined;
  const degrees = clause.way === 'below' ? -CURVE : CURVE;
  const lines = draft.lines.filter((line) => line.layers.every((it) => (outer ?? layers).includes(it)));
  const [line, ...others] = lines;
  if (
    line &&
    others.length === 0 &&
    line.layers.every(({ arc }) => !arc) &&
    !draft.actions.some((it) => REWORDS.test(it))
  )
    return arch(line, degrees, clause, draft);
  for (const { id, arc } of outer ?? layers)
    if (Math.sign(arc?.degrees ?? 0) !== Math.sign(degrees))
      draft.finish.push({ op: 'set', layer: id, curve: degrees });
};

export const spacing: Edit = (clause, draft) => {
  for (const layer of textLayers(draft.textOf(clause))) {
    const tracking = clause.way === 'off' ? layer.tracking / 3 : Math.min(1, layer.tracking + 0.12);
    draft.style([layer], { tracking });
  }
};

export const tilt: Edit = (clause, draft) => {
  for (const { id } of textLayers(draft.textOf(clause)))
    draft.finish.push({ op: 'set', layer: id, tilt: clause.way === 'off' ? 0 : -8 });
};

const edge =
  (field: 'outline' | 'shadow'): Edit =>
  (clause, draft) => {
    const { palette } = draft.view.document;
    const [color] = colorsNamed(clause.values, draft.catalog);
    for (const layer of textLayers(draft.textOf(clause))) {
      const usual = layer.color === palette.accent ? palette.primary : palette.accent;
      draft.style([layer], { [field]: clause.way === 'off' ? null : (color ?? usual) });
    }
  };
export const outline = edge('outline');
export const shadow = edge('shadow');

export const worn: Edit = (clause, draft) => {
  const layers = (draft.targetOf(clause) ?? draft).layers.filter(({ kind }) => kind !== 'picture');
  if (layers.length === 0)
    throw new Question('I cannot give a photo a worn look. What else would you like to change?');
  draft.style(layers, { worn: clause.way !== 'off' });
};
