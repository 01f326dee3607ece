import { entryOf, type Catalog, type Requirements } from '#contracts';
import { isA, isEnglish, singular } from '../language/lexicon.js';
import { isNoun, type Phrase } from '../language/phrases.js';
import { headOf, LETTERING, type Span, type Token } from '../language/tokens.js';
import {
  BACKGROUND_HEADS,
  COLLECTIVES,
  COLOR_HEADS,
  FRAMES,
  MOOD_HEADS,
  NOT_SUBJECTS,
  STYLE_HEADS,
  TEXT_HEADS,
} from '../language/vocabulary.js';
import { negatedPhrases } from './negation.js';
import { isTheProduct } from './product.js';
import { LIMITS, type Mark, type Reading } from './reading.js';
import { mentionOf, relate, type Mention } from './subjects.js';

const joined = (tokens: Token[]): string => tokens.map(({ word }) => word).join(' ');
const isKind = (kind: string) => (token: Token) => token.term?.kind === kind;
const QUICK = /^(?:quick|quickly|draft|sketch)$/;
const PREDICATES = /^(?:(?:that|which) )?(?:is|are|should be|painted|\()$/;
const RECIPIENT =
  /\b(?:mom|mum|mother|dad|father|son|daughter|wife|husband|friend|kid|child|sister|brother|grandma|grandpa|boss|teacher)$/;

/** "By Hokusai and Hiroshige" names artists, not subjects. */
function isCredit({ determiner, words }: Phrase, lead: string, followsCredit: boolean): boolean {
  if (/(?:^[,.] |inspired )by$|trending on$/.test(lead) || (lead === 'by' && determiner === undefined))
    return true;
  const isName =
    determiner === undefined &&
    words.every(({ term }) => !term) &&
    !words.every(({ word }) => isA('noun', singular(word)) || isA('mostlyAdjective', word));
  return followsCredit && isName && /^(?:,|and|, and)$/.test(lead);
}

/** Decides, phrase by phrase, whether each names a subject, the product or a quality of the design. */
export class PhraseReader {
  private readonly wanted: Requirements;
  /** The words since the last subject, which say how the next one stands to it. */
  private link = '';
  /** Set by "a pair of", for the phrase that follows. */
  private quantity: number | undefined;
  /** After "a photo of", a mug is something to show, not something to print on. */
  private depicting = false;
  private crediting = false;
  /** Subjects that are only the occasion ("a birthday card", "for a bakery"), used when nothing else is named. */
  private readonly topics: Mention[] = [];

  constructor(
    private readonly reading: Reading,
    private readonly catalog: Catalog,
  ) {
    this.wanted = reading.requirements;
  }

  read(phrases: Phrase[]): void {
    const negated = negatedPhrases(phrases);
    for (const [at, phrase] of phrases.entries()) {
      const negationStart = negated.get(phrase);
      if (negationStart === undefined) this.readPhrase(phrase, phrases[at - 1], phrases[at + 1]);
      else this.exclude(phrase, negationStart);
    }
    const [topic] = this.topics;
    if (
      topic &&
      this.wanted.subjects.length === 0 &&
      this.wanted.text_content.length === 0 &&
      !this.wanted.character
    )
      this.keep(topic);
  }

  private exclude(phrase: Phrase, start: number): void {
    this.mark('exclusion', { start, end: phrase.end });
    const words = phrase.words.filter(({ word }) => !/^(?:visible|whatsoever|anywhere)$/.test(word));
    // "No pictures of dogs" and "no cups of tea" are about the dogs and the tea.
    if (joined(phrase.lead) === 'of') this.wanted.exclusions.pop();
    if (words.length === 0) return;
    if (BACKGROUND_HEADS.has(joined(words))) this.wanted.background = 'transparent';
    else if (words.every(isKind('color'))) this.wanted.exclusions.push(...words.map(({ word }) => word));
    else this.wanted.exclusions.push(joined(words).slice(0, 80));
  }

  private readPhrase(phrase: Phrase, previous: Phrase | undefined, next: Phrase | undefined): void {
    const lead = joined(phrase.lead.slice(-6));
    this.link =
      `${/(?:^| )(?:of|than)$/.test(lead) && !lead.includes(' ') ? this.link.slice(-40) : ''} ${lead}`.trim();
    const head = singular(phrase.words.at(-1)?.word ?? '');
    const nextLead = joined(next?.lead.slice(0, 6) ?? []);

    this.crediting = isCredit(phrase, lead, this.crediting);
    if (this.crediting) return;
    if (lead === 'of' && STYLE_HEADS.has(previous?.words.at(-1)?.word ?? ''))
      return this.readStyle(phrase, phrase.words, previous);
    if (
      /^(?:my|our|this)$/.test(phrase.determiner ?? '') &&
      /^(?:photo(?:graph)?|picture|pic|image|selfie|mascot|character|logo)$/.test(head)
    )
      return;
    if (nextLead === 'of' && COLLECTIVES.has(head) && next) {
      this.quantity = COLLECTIVES.get(head);
      this.readQualities(phrase.words);
      return;
    }
    if (STYLE_HEADS.has(head) && !phrase.words.some(isKind('product')))
      return this.readStyle(phrase, phrase.words.slice(0, -1));

    let words = this.readQualities(phrase.words);
    const colors = words.filter(isKind('color'));
    if (BACKGROUND_HEADS.has(head) && this.readBackground(phrase, words)) return;
    if ((TEXT_HEADS.has(head) || head === LETTERING) && !words.some(isKind('product')))
      return this.readTextColor(colors);
    if (MOOD_HEADS.has(head)) {
      this.wanted.mood ??= joined(words.slice(0, -1)).slice(0, 80) || null;
      return;
    }
    if (COLOR_HEADS.has(head)) return this.addToPalette(colors);

    const product = words.findLast(isKind('product'));
    const isProduct =
      product !== undefined &&
      this.wanted.product_type === null &&
      isTheProduct(product, {
        phrase,
        lead,
        next,
        subjects: this.wanted.subjects,
        depicting: this.depicting,
      });
    if (isProduct) {
      this.wanted.product_type = product.term?.id ?? null;
      const isAlone = phrase.words.every((token) => token === product || FRAMES.has(token.word));
      const start = isAlone
        ? (phrase.lead.findLast(({ word }) => /^(?:on|onto|for|as)$/.test(word)) ?? phrase).start
        : product.start;
      this.mark(isAlone ? 'filler' : 'product', { start, end: isAlone ? phrase.end : product.end });
      const before = words.slice(0, words.indexOf(product));
      // "T-shirt fox retro" is a list of keywords.
      words = before.some(isNoun) ? before : words.filter((token) => token !== product);
    }
    const framed =
      FRAMES.has(head) || BACKGROUND_HEADS.has(head) || phrase.words.at(-1)?.term?.kind === 'style';
    words = words.filter(
      ({ word }) => !FRAMES.has(singular(word)) && !BACKGROUND_HEADS.has(word) && !STYLE_HEADS.has(word),
    );
    if (framed && !isProduct && nextLead === 'of' && phrase.words.at(-1)?.term?.id === 'photorealistic')
      this.depicting = true;

    const mention = mentionOf(phrase, words, !isProduct && !framed);
    this.readQuick(phrase, isProduct || framed || !mention);
    if (!mention) {
      if (isProduct && this.isGarmentColor(colors)) return;
      const latest = this.reading.mentions.at(-1);
      const [color] = colors;
      if (
        color &&
        latest &&
        latest.phrase.end === previous?.end &&
        latest.subject.color === null &&
        PREDICATES.test(lead)
      ) {
        latest.subject.color = color.term?.id ?? null;
        this.mark('subject_color', { start: phrase.lead[0]?.start ?? color.start, end: color.end });
        this.addToPalette(colors.slice(1));
      } else if (lead === 'on' && colors.length === 1 && words.length === 1)
        this.setBackground(colors[0]?.term?.id, phrase);
      else if (lead === 'in' && previous?.words.at(-1)?.word === LETTERING && colors.length === 1)
        this.readTextColor(colors);
      else this.addToPalette(colors);
    } else if (NOT_SUBJECTS.has(headOf(mention.subject.name))) {
      this.link += ` ${head}`;
    } else {
      // "Three fox stickers" counts the stickers.
      if (isProduct && head !== phrase.words.at(-1)?.word) mention.subject.count = 1;
      const isOccasion =
        (isProduct || framed) &&
        /^(?:of|with|for|featuring|showing)$/.test(nextLead) &&
        !isA('pictured', headOf(mention.subject.name));
      if (isOccasion || /\bfor$/.test(lead)) this.addTopic(mention);
      else this.readSubject(mention, lead, previous);
    }
  }

  /** Records the styles, moods, palettes and characters among some words, and returns the other words. */
  private readQualities(words: Token[]): Token[] {
    const { wanted } = this;
    return words.filter((token) => {
      const { term } = token;
      if (term?.kind === 'style') {
        // "A watercolor photo" is a watercolor.
        if (wanted.style === null || wanted.style === 'photorealistic') wanted.style = term.id;
        this.mark('style', token);
      } else if (term?.kind === 'palette') {
        wanted.colors.push(...(entryOf(this.catalog.palettes, term.id)?.colors ?? []));
        this.mark('palette', token);
      } else if (term?.kind === 'character') {
        wanted.character ??= term.id;
        this.mark('character', token);
      } else if (term?.kind === 'mood') {
        wanted.mood ??= term.id;
        this.mark('mood', token);
        return true;
      } else return true;
      return false;
    });
  }

  private readStyle(phrase: Phrase, words: Token[], introduction?: Phrase): void {
    const rest = this.readQualities(words);
    this.addToPalette(rest.filter(isKind('color')));
    const own = joined(rest.filter(({ term }) => term?.kind !== 'color')).slice(0, 80);
    if (!words.some(isKind('style')) && own) this.wanted.style ??= own;
    const first = introduction ?? phrase;
    if (words.length > 0)
      this.mark('style', {
        start: (first.lead.findLast(({ word }) => word === 'in') ?? first).start,
        end: phrase.end,
      });
  }

  private readBackground(phrase: Phrase, words: Token[]): boolean {
    const isClear = words.some(({ word }) => /^(?:transparent|clear)$/.test(word));
    const shade = words.find(({ word }) => word === 'dark' || word === 'light')?.word;
    const color = isClear
      ? 'transparent'
      : (words.find(isKind('color'))?.term?.id ?? (shade && (shade === 'dark' ? 'charcoal' : 'off-white')));
    this.setBackground(color, phrase);
    return color !== undefined || words.length === 1;
  }

  private setBackground(color: string | undefined, phrase: Phrase): void {
    if (color === undefined) return;
    this.wanted.background = color;
    const link = phrase.lead.at(-1);
    this.mark('background', {
      start: (link && /^(?:on|with|against)$/.test(link.word) ? link : phrase).start,
      end: phrase.end,
    });
  }

  private readTextColor([color]: Token[]): void {
    if (!color) return;
    this.wanted.text_color = color.term?.id ?? null;
    this.mark('text_color', color);
  }

  private addToPalette(colors: Token[]): void {
    const [first, last] = [colors[0], colors.at(-1)];
    this.wanted.colors.push(...colors.flatMap(({ term }) => term?.id ?? []));
    if (first && last) this.mark('palette', { start: first.start, end: last.end });
  }

  /** "A black t-shirt" is the colour of the cloth; black ink would vanish on it. */
  private isGarmentColor(colors: Token[]): boolean {
    const product = entryOf(this.catalog.products, this.wanted.product_type);
    const [color] = colors;
    if (!color || colors.length > 1 || !product?.transparent || this.wanted.product_type === 'sticker')
      return false;
    this.mark('filler', color);
    this.reading.warnings.push({
      code: 'garment_color',
      detail: `I took ${color.word} as the colour of the ${product.label.toLowerCase()} itself, which is not printed. Ask for a ${color.word} background to print it.`,
    });
    return true;
  }

  /** "A quick sketch" is in a hurry; "a quick brown fox" is only a fox. */
  private readQuick(phrase: Phrase, describesDesign: boolean): void {
    const words = [...phrase.lead, ...(describesDesign ? phrase.words : [])];
    for (const token of words.filter(({ word }) => QUICK.test(word))) {
      this.reading.cues.push('quick');
      if (token.word !== 'sketch') this.mark('filler', token);
    }
  }

  private addTopic(mention: Mention): void {
    if (!RECIPIENT.test(mention.subject.name)) this.topics.push(mention);
  }

  private readSubject(mention: Mention, lead: string, previous: Phrase | undefined): void {
    const { subject, phrase } = mention;
    const { subjects } = this.wanted;
    if (this.quantity && !phrase.number && subject.count > 1) subject.count = this.quantity;
    this.quantity = undefined;

    const latest = this.reading.mentions.at(-1);
    if (
      lead === 'of' &&
      latest &&
      latest.phrase === previous &&
      !phrase.determiner &&
      !phrase.number &&
      phrase.words.length <= 2 &&
      phrase.words.every(({ word }) => word !== LETTERING) &&
      !latest.subject.name.includes(' of ') &&
      subject.color === null
    ) {
      latest.subject.name += ` of ${joined(phrase.words).slice(0, 60)}`;
      latest.name.end = mention.name.end;
      latest.phrase = { ...latest.phrase, end: phrase.end };
      return;
    }
    const head = headOf(subject.name);
    const known = subjects.find(({ name }) => headOf(name) === head);
    if (known && phrase.words.at(-1)?.emoji && latest?.phrase.words.at(-1)?.emoji) known.count++;
    if (known && (phrase.determiner === 'the' || (!phrase.determiner && !phrase.number && !subject.color)))
      return;
    if (subjects.length > 0 && /^(?:night|midnight|noon|dusk|dawn|twilight|day)$/.test(subject.name)) return;
    if (/^(?:its|his|her|their)$/.test(phrase.determiner ?? '') && subjects.length > 0) return;

    // In a list of keywords, only what can be seen is a subject.
    const isKeyword = subjects.length > 0 && !phrase.determiner && !phrase.number;
    const isVisible =
      isA('visible', head) || phrase.words.some(isKind('name')) || phrase.words.some(isKind('product'));
    if (
      isKeyword &&
      lead === ',' &&
      phrase.words.length === 2 &&
      !phrase.words.every(({ word, term }) => term ?? isEnglish(word))
    )
      return;
    if (isKeyword && !isVisible && (isEnglish(head) || !/(?:^| )(?:and|with)$/.test(lead))) return;
    this.keep(mention);
  }

  private keep(mention: Mention): void {
    const { subjects } = this.wanted;
    if (subjects.length >= LIMITS.subjects) return;
    subjects.push(mention.subject);
    this.reading.mentions.push(mention);
    this.wanted.colors.push(...mention.colors.slice(1).flatMap(({ term }) => term?.id ?? []));
    relate(subjects, this.link);
    this.link = '';
  }

  private mark(kind: Mark['kind'], { start, end }: Span): void {
    this.reading.marks.push({ kind, start, end });
  }
}
