import { entryOf, type Catalog, type Requirements } from '#design/contracts';
import { singular } from '../english/lexicon.js';
import type { Phrase } from '../english/phrases.js';
import { isKind, joined, LETTERING, type Span, type Token } from '../english/tokens.js';
import { BACKGROUND_HEADS, COLOR_HEADS, MOOD_HEADS, STYLE_HEADS, TEXT_HEADS } from '../english/vocabulary.js';
import { isCloth } from '../printing/word-classes.js';
import type { Mark, Reading } from './reading.js';

const QUICK = /^(?:quick|quickly|draft|sketch)$/;
const PREDICATES = /^(?:(?:that|which) )?(?:is|are|should be|painted|\()$/;

/** Reads what a request says of the design as a whole: its style, mood, colours and background. */
export class QualityReader {
  private readonly wanted: Requirements;

  constructor(
    private readonly reading: Reading,
    private readonly catalog: Catalog,
  ) {
    this.wanted = reading.requirements;
  }

  /** Returns the phrase's other words, or nothing when all of it states a quality. */
  readPhrase(phrase: Phrase, lead: string, previous: Phrase | undefined): Token[] | undefined {
    const head = singular(phrase.words.at(-1)?.word ?? '');
    const namesProduct = phrase.words.some(isKind('product'));
    if (lead === 'of' && STYLE_HEADS.has(previous?.words.at(-1)?.word ?? ''))
      this.readStyle(phrase, phrase.words, previous);
    else if (STYLE_HEADS.has(head) && !namesProduct) this.readStyle(phrase, phrase.words.slice(0, -1));
    else {
      const words = this.readTerms(phrase.words);
      const colors = words.filter(isKind('color'));
      if ((TEXT_HEADS.has(head) || head === LETTERING) && !namesProduct) this.readTextColor(colors);
      else if (MOOD_HEADS.has(head)) this.wanted.mood ??= joined(words.slice(0, -1)).slice(0, 80) || null;
      else if (COLOR_HEADS.has(head)) this.addToPalette(colors);
      else if (!BACKGROUND_HEADS.has(head) || !this.readBackground(phrase, words)) return words;
    }
    return undefined;
  }

  /** Colours with no noun of their own: "that is red", "on black", "in orange and teal". */
  readColors(phrase: Phrase, words: Token[], lead: string, previous: Phrase | undefined): void {
    const colors = words.filter(isKind('color'));
    const [color, ...others] = colors;
    const latest = this.reading.mentions.at(-1);
    if (!color) return;
    if (
      latest &&
      latest.phrase.end === previous?.end &&
      latest.subject.color === null &&
      PREDICATES.test(lead)
    ) {
      latest.subject.color = color.term?.id ?? null;
      this.mark('subject_color', { start: phrase.lead[0]?.start ?? color.start, end: color.end });
      this.addToPalette(others);
    } else if (lead === 'on' && words.length === 1) this.setBackground(color.term?.id, phrase);
    else if (lead === 'in' && previous?.words.at(-1)?.word === LETTERING && others.length === 0)
      this.readTextColor(colors);
    else this.addToPalette(colors);
  }

  /** Records the styles, moods, palettes and characters among some words, and returns the other words. */
  readTerms(words: Token[]): Token[] {
    const { wanted } = this;
    return words.filter((token) => {
      const { term } = token;
      if (term?.kind === 'style') {
        // "A watercolor photo" is a watercolor, and "vintage, distressed" is distressed.
        if (wanted.style === null || wanted.style === 'photorealistic' || term.id === 'distressed')
          wanted.style = term.id;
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
    const rest = this.readTerms(words);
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

  /** "A black retro t-shirt" names the cloth, however far from it the colour stands. */
  readGarmentColor(words: Token[]): boolean {
    const [color, ...others] = words.filter(isKind('color'));
    if (!color || others.length > 0 || !isCloth(this.wanted.product_type, this.catalog)) return false;
    this.mark('filler', color);
    this.wanted.garment_color ??= color.term?.id ?? null;
    return true;
  }

  /** "A quick sketch" is in a hurry; "a quick brown fox" is only a fox. */
  readQuick(phrase: Phrase, describesDesign: boolean): void {
    const words = [...phrase.lead, ...(describesDesign ? phrase.words : [])];
    for (const token of words.filter(({ word }) => QUICK.test(word))) {
      this.reading.cues.push('quick');
      if (token.word !== 'sketch') this.mark('filler', token);
    }
  }

  mark(kind: Mark['kind'], { start, end }: Span): void {
    this.reading.marks.push({ kind, start, end });
  }
}
