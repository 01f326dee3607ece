// What a reply praises, or says to leave alone, bears on the changes beside it.
import type { Layer, Operation } from '#design/contracts';
import type { Clause } from '../clauses.js';
import { Question, type EditPlan } from '../edit-plan.js';
import { findTarget } from '../targets.js';

const partsNamed = ({ targets }: Clause, draft: EditPlan): Layer[] =>
  targets.flatMap((phrase) => {
    const target = findTarget(phrase, draft);
    return target && target.all !== 'design' ? target.layers : [];
  });

/** In "love the fox, but make it blue", "it" may be the fox or the design. After "keep the fox", it is the fox. */
export function checkPronoun(clause: Clause, before: Clause | undefined, draft: EditPlan): void {
  const isPronoun =
    clause.targets.every((it) => /^(?:it|them)$/i.test(it)) && /\b(?:it|them)\b/i.test(clause.text);
  if (before?.action !== 'keep' || !isPronoun || !/^(?:color|bigger|smaller|move)$/.test(clause.action))
    return;
  const [phrase] = before.targets;
  if (phrase === undefined || partsNamed(before, draft).length === 0 || /colou?r|size/i.test(phrase)) return;
  if (!/^keep\b/i.test(before.text)) throw new Question(`Do you mean ${phrase}, or the whole design?`);
  draft.focus = draft.find(phrase);
}

const looksOf = (layer: Layer | undefined): string =>
  JSON.stringify(
    layer?.kind === 'text'
      ? [layer.color, layer.font]
      : layer?.kind === 'art'
        ? [layer.color, layer.name]
        : layer?.kind,
  );

/** A question, if the operations would recolour a part that the reply says to leave alone and asks nothing else of. */
export function brokenPromise(
  clauses: Clause[],
  operations: Operation[],
  draft: EditPlan,
): string | undefined {
  if (!clauses.some(({ action }) => action === 'color')) return undefined;
  const named = clauses.filter(({ action }) => action !== 'keep').flatMap((it) => partsNamed(it, draft));
  const addressed = operations.flatMap((it) =>
    it.op === 'remove' || (it.op === 'set' && it.name) ? it.layer : [],
  );
  const broken = clauses.find((clause) => {
    if (clause.action !== 'keep' || !/\b(?:keep|leave|stays?|not|don['’]?t)\b/i.test(clause.text))
      return false;
    const kept = partsNamed(clause, draft).filter(
      (it) => !named.includes(it) && !addressed.includes(it.id) && !draft.focus?.layers.includes(it),
    );
    const after =
      kept.length > 0 ? draft.view.tryOut?.(operations)?.sides.flatMap(({ layers }) => layers) : undefined;
    return after && kept.some((layer) => looksOf(layer) !== looksOf(after.find(({ id }) => id === layer.id)));
  });
  return (
    broken && `That would change ${broken.targets.join(' and ')} too. Which parts should get the new colour?`
  );
}
