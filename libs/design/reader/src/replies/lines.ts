import type { Span } from '#design/brief';
import type { DesignDocument, Operation, TextLayer } from '#design/contracts';

/** A line of the order, which a layout may have spread over several layers. */
export interface Line {
  layers: TextLayer[];
  text: string;
}

/** Some or all of a line's text. */
export interface Passage extends Span {
  line: Line;
}

export const whole = (line: Line): Passage => ({ line, start: 0, end: line.text.length });
export const textOf = ({ line, start, end }: Passage): string => line.text.slice(start, end);

/** Side by side, from the top down. */
export function linesOf({ sides }: DesignDocument): Line[] {
  return sides.flatMap(({ layers }) => {
    const texts = layers.filter((layer) => layer.kind === 'text');
    const middle = (line: Line): number => Math.min(...line.layers.map(({ box }) => box.y + box.height / 2));
    return [...new Set(texts.map(({ line }) => line))]
      .map((number) => {
        const own = texts.filter(({ line }) => line === number).sort((a, b) => (a.part ?? 0) - (b.part ?? 0));
        return { layers: own, text: own.map(({ text }) => text).join(' ') };
      })
      .sort((a, b) => middle(a) - middle(b));
  });
}

/** The layers that show any of a passage. */
export function layersOf({ line, start, end }: Passage): TextLayer[] {
  let at = 0;
  return line.layers.filter(({ text }) => {
    const from = at;
    at += text.length + 1;
    return from < end && start < from + text.length;
  });
}

/** Gives a line a new text. The layers at either end whose words are still there are left alone. */
export function retyped({ layers }: Line, text: string): Operation[] {
  const changed = [...layers];
  let rest = text;
  for (
    let first = changed[0];
    first && changed.length > 1 && `${rest} `.startsWith(`${first.text} `);
    first = changed[0]
  ) {
    rest = rest.slice(first.text.length + 1);
    changed.shift();
  }
  for (
    let last = changed.at(-1);
    last && changed.length > 1 && ` ${rest}`.endsWith(` ${last.text}`);
    last = changed.at(-1)
  ) {
    rest = rest.slice(0, -last.text.length).trimEnd();
    changed.pop();
  }

  const words = rest.split(' ');
  // With as many words as before, each layer keeps its share of them.
  const isAlike = rest !== '' && words.length === changed.flatMap((layer) => layer.text.split(' ')).length;
  const main = changed.find(({ role }) => role === 'headline') ?? changed[0];
  return changed.flatMap((layer): Operation[] => {
    const own = isAlike
      ? words.splice(0, layer.text.split(' ').length).join(' ')
      : layer === main
        ? rest
        : '';
    if (own === layer.text) return [];
    return [own === '' ? { op: 'remove', layer: layer.id } : { op: 'set', layer: layer.id, text: own }];
  });
}
