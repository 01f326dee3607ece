import type { Example } from '../example.js';
import { spansOf, textOf, type Stretch } from './markup.js';
import { chance, COLORS, mistype, pick, quoted, sentenceCase } from './noise.js';
import type { Spares } from './orders.js';

const SLOTS: Partial<Record<Stretch['mark'], string>> = { '{': 'target', '[': 'value', '<': 'other' };
const BEFORE = [
  ...[
    'ok ',
    'yes but ',
    'Looks good, but ',
    'love it! ',
    'hmm, ',
    'no, ',
    'please ',
    'thanks! ',
    'actually ',
  ],
  ...[
    'Almost. ',
    'perfect, just ',
    'oh and ',
    'sorry, ',
    'Great. One more thing: ',
    'yes, ',
    'I approve, but ',
  ],
  ...['wait ', 'nice, ', 'So close! ', 'oops ', 'Hi, ', 'go ahead but '],
];
const ASKING = [
  'can you ',
  'could you please ',
  'can we ',
  'can u ',
  "let's ",
  'I need you to ',
  'maybe ',
  'just ',
];
const INSTRUCTION = /^(?:make|put|add|change|remove|use|move|swap|replace) /;
const FORBIDDING = ["don't ", "don't ", 'do not ', "please don't ", 'no need to '];
const AFTER = [' please', ' pls', ', thanks', '. Thank you!', '?', '.', '!', ' thx', ' if you can', ' 🙏'];
const APPROVALS_AFTER = [" and then it's perfect", ', otherwise great', ' and we are good to go'];
const BETWEEN = [' and ', ' and ', ', ', ', and ', '. ', '. Also ', ', also ', '\n', ' + ', ', then ', '; '];
/** Actions that any layer can be the target of. */
const ANY_TARGET = /^(?:bigger|smaller|move|color|remove)/;
const TEXT_TARGET = /^(?:caps|font|curve|outline|shadow|spacing|tilt)/;

export function replyExample(reply: Stretch[], intent: string, isTagged: boolean): Example {
  const spans = {
    clause: spansOf(reply, ({ action }) => action && 'clause', { byClause: true }),
    action: spansOf(reply, ({ action }) => action?.split('/')[0], { plain: true }),
    way: spansOf(reply, ({ action }) => action?.split('/')[1], { plain: true }),
    slot: spansOf(reply, ({ mark }) => SLOTS[mark]),
  };
  return { text: textOf(reply), labels: { intent }, ...(isTagged && { spans }) };
}

export class ReplyVarier {
  /** Replies of one clause, which can be joined to any other. */
  private readonly simple: Stretch[][];
  private readonly targets: string[];

  constructor(
    edits: Stretch[][],
    private readonly spares: Spares,
  ) {
    this.simple = edits.filter((edit) =>
      edit.every(({ clause, action = '' }) => clause === 0 && !/^(?:vague|back|choose)/.test(action)),
    );
    this.targets = edits
      .flat()
      .flatMap(({ mark, action = '', text }) => (mark === '{' && TEXT_TARGET.test(action) ? [text] : []));
  }

  edit(reply: Stretch[]): Stretch[] {
    if (chance(0.015)) return retypeReply(this.forbidden().slice(0, -1));
    const all = [...reply];
    for (let clause = 100; this.simple.includes(reply) && chance(clause === 100 ? 0.25 : 0.15); clause++)
      all.push({ mark: '', text: pick(BETWEEN) }, ...pick(this.simple).map((it) => ({ ...it, clause })));
    const varied = all.map((stretch) => ({
      ...stretch,
      text: chance(0.5) ? this.swap(stretch) : stretch.text,
    }));
    const [first] = varied;
    if (first?.action && INSTRUCTION.test(first.text) && chance(0.25))
      varied.unshift({ ...first, text: pick(ASKING) });
    else if (first && this.simple.includes(reply) && chance(0.06)) varied.unshift(...this.forbidden());
    if (chance(0.22)) varied.unshift({ mark: '', text: pick(BEFORE) });
    if (chance(0.25)) varied.push({ mark: '', text: pick(chance(0.85) ? AFTER : APPROVALS_AFTER) });
    return retypeReply(varied);
  }

  /** Any instruction becomes one to change nothing, with "don't" before it. */
  private forbidden(): Stretch[] {
    const instruction = pick(this.simple.filter(([first]) => INSTRUCTION.test(first?.text ?? '')));
    const stretches: Stretch[] = [{ mark: '', text: pick(FORBIDDING) }, ...instruction];
    return [
      ...stretches.map((it): Stretch => ({
        text: it.text,
        mark: it.mark === '{' ? '{' : '',
        action: 'keep',
        clause: -1,
      })),
      { mark: '', text: pick([', ', ', just ', '. ', ' but ']) },
    ];
  }

  private swap(stretch: Stretch): string {
    const { text, mark, action = '' } = stretch;
    const thing = (): string => this.spares.of('thing');
    const line = (): string => this.spares.like({ text, mark: '[' });
    if (mark === '' || /^(?:it|he|her|its|that)$/.test(text)) return text;
    if (COLORS.includes(text)) return pick(COLORS);
    if (mark === '[' && /^(?:addart|swap)/.test(action))
      return this.spares.of(pick(['a thing', 'a thing', 'thing']));
    if (mark === '[' && /^(?:addtext|retype)/.test(action)) return chance(0.3) ? quoted(line()) : line();
    if (mark !== '{' && action === 'respell') return chance(0.3) ? mistype(line(), 1) : line();
    if (mark === '{' && /^(?:swap|flip|wish)/.test(action)) return `the ${thing()}`;
    if (mark !== '{' && !(mark === '<' && /^(?:move|add)/.test(action) && !/back|sleeve/.test(text)))
      return text;
    if (TEXT_TARGET.test(action) || (ANY_TARGET.test(action) && chance(0.6))) {
      const words = this.spares.of(pick(['title', 'name', 'dated']));
      return chance(0.7) ? pick(this.targets) : pick([words, words.toLowerCase(), quoted(words)]);
    }
    return ANY_TARGET.test(action) ? `${pick(['the ', 'the ', 'the ', ''])}${thing()}` : text;
  }
}

export function retypeReply(reply: Stretch[]): Stretch[] {
  const typos = pick([0, 0, 0, 0, 0, 0.2]);
  const wholeCase = chance(0.15) ? 'lower' : chance(0.03) ? 'upper' : chance(0.35) ? 'sentence' : 'typed';
  const dropsApostrophes = chance(0.25);
  return reply.map((stretch, at) => {
    let text = stretch.mark === '' ? mistype(stretch.text, typos) : stretch.text;
    if (dropsApostrophes && stretch.mark === '') text = text.replaceAll("'", '');
    if (wholeCase === 'lower') text = text.toLowerCase();
    if (wholeCase === 'upper') text = text.toUpperCase();
    return { ...stretch, text: wholeCase === 'sentence' && at === 0 ? sentenceCase(text) : text };
  });
}

/** A decision, as it is said with more or less ceremony. */
export function varyDecision(text: string, intent: string, others: string[]): Stretch[] {
  let said = text;
  if (intent !== 'unclear' && intent !== 'new_request' && intent !== 'change') {
    if (chance(0.15)) said += pick([', ', '. ', '! ', ' ']) + pick(others);
    else if (chance(0.12)) said += pick([', thanks', '. Thank you!', ' thx', ' 🙂']);
    if (chance(0.3)) said += pick(['.', '!', '!!']);
  }
  return retypeReply([{ mark: '', text: said }]);
}
