import type { Catalog, Requirements } from '#design/contracts';
import { isA, isEnglish, isVisible, singular } from '../english/lexicon.js';
import { isNoun, type Phrase } from '../english/phrases.js';
import { headOf, isKind, joined, LETTERING, type Token } from '../english/tokens.js';
import { BACKGROUND_HEADS, COLLECTIVES, FRAMES, NOT_SUBJECTS, STYLE_HEADS } from '../english/vocabulary.js';
import { negatedPhrases } from './negation.js';
import { isTheProduct, unlistedProduct, type PhraseInContext } from './product.js';
import { QualityReader } from './quality-reader.js';
import { LIMITS, PICTURES, type Reading } from './reading.js';
import { mentionOf, relate, type Mention } from './subjects.js';
import { isDate, isRecipient, isTheme, liftTheme, symbolOf } from './themes.js';

/** After "my" or "our", these are asked for rather than drawn. */
const POINTED_AT = /^(?:photo(?:graph)?|picture|pic|image|selfie|mascot|character|logo)$/;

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

/** A phrase's words less those for the picture itself, and less the name in "my dog Max". */
function namingWords({ determiner }: Phrase, words: Token[]): Token[] {
  const naming = words.filter(
    ({ word }) => !FRAMES.has(singular(word)) && !BACKGROUND_HEADS.has(word) && !STYLE_HEADS.has(word),
  );
  const unnamed = naming.slice(0, -1);
  const isPet = /^(?:my|our)$/.test(determiner ?? '') && naming.at(-1)?.isName;
  return isPet && unnamed.some((token) => isNoun(token) && !token.isName) ? unnamed : naming;
}

/** Decides, phrase by phrase, whether each names a subject, the product or a quality of the design. */
export class PhraseReader {
  private readonly wanted: Requirements;
  private readonly qualities: QualityReader;
  /** The words since the last subject, which say how the next one stands to it. */
  private link = '';
  /** Set by "a pair of", for the phrase that follows. */
  private quantity: number | undefined;
  /** After "a photo of", a mug is something to show, not something to print on. */
  private depicting = false;
  private crediting = false;
  /** Subjects that are only the theme ("a camping shirt with", "for a bakery"), used when nothing else is named. */
  private readonly topics: Mention[] = [];
  /** The same for "a birthday card", and drawn even beside lettering. */
  private occasion: string | undefined;

  constructor(
    private readonly reading: Reading,
    catalog: Catalog,
  ) {
    this.wanted = reading.requirements;
    this.qualities = new QualityReader(reading, catalog);
  }

  read(phrases: Phrase[]): void {
    const negated = negatedPhrases(phrases);
    for (const [at, phrase] of phrases.entries()) {
      const negationStart = negated.get(phrase);
      if (negationStart === undefined) this.readPhrase(phrase, phrases[at - 1], phrases[at + 1]);
      else this.exclude(phrase, negationStart);
    }
    if (this.wanted.subjects.length > 0 || this.wanted.character) return;
    const [topic] = this.topics;
    if (topic && this.wanted.text_content.length === 0) this.keep(topic);
    else if (!this.wanted.exclusions.includes(PICTURES))
      this.wanted.subjects.push(...symbolOf(this.occasion ?? ''));
  }

  private exclude(phrase: Phrase, start: number): void {
    this.qualities.mark('exclusion', { start, end: phrase.end });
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
    // "On top" and "of" are one link.
    this.link = lead === 'of' ? `${this.link.slice(-40)} of` : lead;
    const head = singular(phrase.words.at(-1)?.word ?? '');
    const nextLead = joined(next?.lead.slice(0, 6) ?? []);
    if (this.readAside(phrase, lead, nextLead)) return;
    const words = this.qualities.readPhrase(phrase, lead, previous);
    if (!words) return;

    const setting = { phrase, lead, next, subjects: this.wanted.subjects, depicting: this.depicting };
    const besideProduct =
      this.wanted.product_type === null
        ? this.readProduct(words, setting)
        : this.readProductAgain(words, setting);
    const isProduct = besideProduct !== undefined;
    const last = phrase.words.at(-1);
    const isDesign =
      isProduct || FRAMES.has(head) || BACKGROUND_HEADS.has(head) || last?.term?.kind === 'style';
    if (nextLead === 'of' && last?.term?.id === 'photorealistic') this.depicting = true;

    const isFor = /\bfor$/.test(lead);
    const named = namingWords(phrase, besideProduct ?? words);
    const { rest: naming, occasion, isLoved } = isProduct || isFor ? liftTheme(named) : { rest: named };
    this.occasion ??= occasion;
    const mention = mentionOf(phrase, naming, !isDesign);
    this.qualities.readQuick(phrase, isDesign || !mention);
    if (!mention) {
      if (!isProduct || !this.qualities.readGarmentColor(naming))
        this.qualities.readColors(phrase, naming, lead, previous);
    } else if (NOT_SUBJECTS.has(headOf(mention.subject.name)) && !naming.some(isKind('name'))) {
      this.link += ` ${head}`;
    } else {
      // "Three fox stickers" counts the stickers.
      if (isProduct && head !== last?.word) mention.subject.count = 1;
      const introduces = isDesign && /^(?:of|with|for|featuring|showing)$/.test(nextLead);
      const isTopic = isFor || (introduces && isTheme(headOf(mention.subject.name)));
      if (isTopic && !isLoved) this.addTopic(mention);
      else this.readSubject(mention, lead, previous);
    }
  }

  /** Reads a phrase that names nothing to draw: a credit, a name, "my photo", "a pair of" or a date. */
  private readAside(phrase: Phrase, lead: string, nextLead: string): boolean {
    const head = singular(phrase.words.at(-1)?.word ?? '');
    this.crediting = isCredit(phrase, lead, this.crediting);
    if (this.crediting || (/^(?:my|our|this)$/.test(phrase.determiner ?? '') && POINTED_AT.test(head)))
      return true;
    if (phrase.words.some(isKind('product'))) return false;
    if (nextLead === 'of' && COLLECTIVES.has(head)) {
      this.quantity = COLLECTIVES.get(head);
      this.qualities.readTerms(phrase.words);
      return true;
    }
    if (phrase.words.some(isDate) && this.wanted.product_type !== null) {
      // A day or an hour on a product is meant to be read, in words that only the person knows.
      this.reading.implied.push('text_content');
      return true;
    }
    return /^(?:, )?(?:named|called)$/.test(lead);
  }

  /** When the words name what the design is printed on, returns those that may still name a subject. */
  private readProduct(words: Token[], setting: PhraseInContext): Token[] | undefined {
    const product = words.findLast(isKind('product'));
    if (product && isTheProduct(product, setting)) return this.takeProduct(product, setting.phrase, words);
    const unlisted = unlistedProduct(words, setting);
    if (!unlisted) return undefined;
    if (!this.wanted.print_inches && !this.wanted.print_length)
      this.reading.warnings.push({
        code: 'product_unknown',
        detail: `The catalogue has no "${unlisted.word}", so its print size is unknown. Name a measure such as 16x16 inches, or another product.`,
      });
    return words.slice(0, words.indexOf(unlisted));
  }

  /** "Shirts for the team, on navy shirts" speaks of the same product twice. A bear may still wear one. */
  private readProductAgain(words: Token[], { phrase, lead }: PhraseInContext): Token[] | undefined {
    const last = words.at(-1);
    if (last?.term?.kind !== 'product' || last.term.id !== this.wanted.product_type) return undefined;
    if (!/(?:^|[,.;:!]|\b(?:on|onto|for|need|want))$/.test(lead)) return undefined;
    return this.takeProduct(last, phrase, words).filter(isKind('color'));
  }

  private takeProduct(product: Token, phrase: Phrase, words: Token[]): Token[] {
    this.wanted.product_type = product.term?.id ?? null;
    if (phrase.words.every((token) => token === product || FRAMES.has(token.word))) {
      const link = phrase.lead.findLast(({ word }) => /^(?:on|onto|for|as)$/.test(word));
      this.qualities.mark('filler', { start: (link ?? phrase).start, end: phrase.end });
    } else this.qualities.mark('product', product);
    // "T-shirt fox retro" is a list of keywords.
    const before = words.slice(0, words.indexOf(product));
    return before.some(isNoun) ? before : words.filter((token) => token !== product);
  }

  private addTopic(mention: Mention): void {
    if (!isRecipient(mention.subject.name)) this.topics.push(mention);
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
    if (/\bholding$/.test(lead) && head === 'hand' && !phrase.determiner) return;
    if (/^(?:its|his|her|their)$/.test(phrase.determiner ?? '') && subjects.length > 0) return;

    // In a list of keywords, only what can be seen is a subject.
    const isKeyword = subjects.length > 0 && !phrase.determiner && !phrase.number;
    const isThing =
      isVisible(head) || phrase.words.some(isKind('name')) || phrase.words.some(isKind('product'));
    if (
      isKeyword &&
      lead === ',' &&
      phrase.words.length === 2 &&
      !phrase.words.every(({ word, term }) => term ?? isEnglish(word))
    )
      return;
    if (isKeyword && !isThing && (isEnglish(head) || !/(?:^| )(?:and|with)$/.test(lead))) return;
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
}
