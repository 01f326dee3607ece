import { phraseFor, subjectsIn } from '#design/brief';
import type { ArtLayer, Catalog } from '#design/contracts';
import { Question, type Edit } from '../edit-plan.js';
import { allArt } from '../targets.js';

const LINKS = { worn_by: 'wearing', held_by: 'holding' } as Partial<Record<string, string>>;

/** Words for a drawing in which one figure is changed, or with null, left out. */
export function redrawn(
  { name, figures, scenery }: ArtLayer,
  index: number,
  change: (words: string) => string | null,
  catalog: Catalog,
): string {
  // The customer's "hat" may be drawn as a top hat, and is still called a hat.
  const said = scenery.length === 0 ? subjectsIn(name, catalog) : [];
  const parts = [
    ...figures.map(({ art, count, position }, at) => ({
      words: phraseFor(
        (said.length === figures.length && said[at]) || {
          name: art.replace(/^.*:/, '').replaceAll('-', ' '),
          count,
          color: null,
        },
      ),
      link: LINKS[position?.relation ?? ''] ?? 'and',
    })),
    ...scenery.map(({ terrain }) => ({ words: terrain, link: 'and' })),
  ];
  return parts
    .flatMap((part, at) => {
      const words = at === index ? change(part.words) : part.words;
      return words === null ? [] : { ...part, words };
    })
    .map(({ words, link }, at) => (at === 0 ? words : `${link} ${words}`))
    .join(' ');
}

export const flip: Edit = (clause, draft) => {
  if (draft.hasDrawnPicture) return void draft.wishes.push(clause.text);
  // Nothing records which way a drawing faces, so mirroring it may as well turn it away from the side that is named.
  if (
    /\b(?:left|right)\b/i.test(clause.text) &&
    !/\b(?:flip|mirror|revers|other|opposite|around|instead|not)/i.test(clause.text)
  )
    throw new Question(
      'I cannot tell which way the drawing faces. If it should face the other way, say “flip it”.',
    );
  const { layers = [], figure = 0 } = draft.targetOf(clause) ?? allArt(draft) ?? {};
  const drawings = layers.filter((layer) => layer.kind === 'art');
  if (drawings.length === 0 || drawings.length < layers.length || figure > 0)
    throw new Question('I can mirror only a whole drawing. What else would you like to change?');
  for (const layer of drawings) draft.style([layer], { mirrored: !layer.mirrored });
};
