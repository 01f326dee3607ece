import { choiceNamed } from '#design/brief';
import { entryOf } from '#design/contracts';
import { Question, type Edit } from '../edit-plan.js';
import { allArt } from '../targets.js';
import { placeNamed, productNamed, sidesNamed, wordingsOf } from '../values.js';
import { font, fontNamed } from './type.js';

export const product: Edit = ({ values }, draft) => {
  const [id] = values.flatMap((value) => productNamed(value, draft.catalog) ?? []);
  const labels = Object.values(draft.catalog.products).map(({ label }) => label.toLowerCase());
  if (!id) throw new Question(`What should it be printed on? We have: ${labels.join(', ')}.`);
  if (id !== draft.view.document.product) draft.layout.product = id;
};

export const placement: Edit = ({ values }, draft) => {
  const sides = sidesNamed(values.join(' '));
  const { document } = draft.view;
  const offered: string[] =
    entryOf(draft.catalog.products, draft.layout.product ?? document.product)?.placements ?? sides;
  if (offered.length === 0)
    throw new Question('This product has only one place to print. What else would you like to change?');
  if (sides.length === 0 || !sides.every((side) => offered.includes(side)))
    throw new Question(`Where should it go: ${offered.join(', ').replaceAll('_', ' ') || 'front or back'}?`);
  const isAsItIs = sides.join() === document.sides.map(({ name }) => name).join();
  if (!isAsItIs || draft.layout.product) draft.layout.placement = sides;
};

export const style: Edit = (clause, draft) => {
  const wordings = clause.values.flatMap(wordingsOf);
  const layouts = [...(draft.view.studio?.layouts ?? [])];
  const styleId = wordings.map((words) => choiceNamed('style', words, draft.catalog)).find(Boolean);
  const layoutId = wordings
    .map(
      (words) => layouts.findLast(([, { label }]) => ` ${label.toLowerCase()} `.includes(` ${words} `))?.[0],
    )
    .find(Boolean);
  if (styleId && draft.catalog.styles[styleId]?.offered !== false) draft.layout.style = styleId;
  else if (layoutId) draft.layout.layout = layoutId;
  else if (wordings.length === 0)
    throw new Question('Which look would you like: retro, varsity, script, western or minimalist?');
  // With a drawing beside the words, "scarier" may be meant for either.
  else if (!allArt(draft) && draft.lines.length > 0 && fontNamed(clause.values, draft)) font(clause, draft);
  else draft.wishes.push(clause.text);
};

export const choose: Edit = ({ values, text }, draft) => {
  if (draft.view.earlier.length > 0 && /\bfirst\b/i.test(text) && !/option|alt|layout|choice/i.test(text))
    throw new Question(
      'Do you mean the first version, or the first alternative? Say “go back to the first one” or “option 1”.',
    );
  const count = draft.view.alternatives;
  const alternative = placeNamed(values[0] ?? '', count);
  if (alternative === undefined || alternative >= (count ?? Infinity))
    throw new Question('Which of the other layouts would you like? Tell me its number.');
  draft.content.push({ op: 'choose', alternative });
};

export const wish: Edit = ({ text }, draft) => void draft.wishes.push(text);
