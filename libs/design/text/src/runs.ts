import bidiFactory from 'bidi-js';
import type { Face } from './face.js';
import type { FontLibrary } from './font-library.js';

/** A stretch of a line in one face and one direction. */
export interface Run {
  text: string;
  /** `heart` is drawn, since the fonts' own hearts are small or hatched. `missing` is in no font. */
  face: Face | 'heart' | 'missing';
  script: string;
  /** Odd runs from right to left. */
  level: number;
}

// The package's types describe its ES module, and Node loads its CommonJS build.
const bidi = (bidiFactory as unknown as typeof bidiFactory.default)();
const signs = new Intl.Segmenter('en', { granularity: 'grapheme' });

/** Below U+0300 no two characters make one sign, and the segmenter is slow. */
export const graphemes = (text: string): string[] =>
  /^[ -\u02ff]*$/.test(text) ? Array.from(text) : Array.from(signs.segment(text), ({ segment }) => segment);

const HEART = /^[♥♡❤❣🖤🤍🤎🧡💖💗💓💙-💜🩵-🩷]\p{Variation_Selector}?$/u;
const KANA = /[\p{Script=Hiragana}\p{Script=Katakana}]/u;
const SHARED = /^[\p{Script=Common}\p{Script=Inherited}]/u;
const EMOJI = /\p{Emoji_Presentation}|\ufe0f/u;
/** One-colour emoji have no skin, and a variation selector only asks for the emoji form. */
const EMOJI_DETAIL = /[\p{Emoji_Modifier}\ufe0e\ufe0f]/gu;

const patterns = new Map<string, RegExp>([['Japanese', KANA]]);
function isIn(script: string, sign: string): boolean {
  if (script === 'Other') return false;
  const pattern = patterns.get(script) ?? new RegExp(`\\p{Script=${script}}`, 'u');
  patterns.set(script, pattern);
  return pattern.test(sign);
}

/** Undefined for digits, punctuation and spaces, which go with the letters beside them. */
function scriptOf(sign: string, whole: string, fonts: FontLibrary): string | undefined {
  if (SHARED.test(sign)) return undefined;
  const script = fonts.scripts.find((name) => isIn(name, sign)) ?? 'Other';
  return script === 'Han' && KANA.test(whole) ? 'Japanese' : script;
}

/**
 * Splits a line into runs, from left to right. `whole` is the text that the line is part of: all its letters of
 * one script take one face, so that a word with a rare accent is not set in two.
 */
export function runsOf(line: string, whole: string, font: string, fonts: FontLibrary): Run[] {
  const { faceOf, isRtl } = surveyOf(whole, font, fonts);
  const { levels } = bidi.getEmbeddingLevels(line, isRtl ? 'rtl' : 'ltr');
  const parts = graphemes(line).map((sign) => ({ sign, own: scriptOf(sign, whole, fonts) }));

  const runs: Run[] = [];
  let [offset, script] = [0, parts.find(({ own }) => own)?.own ?? [...faceOf.keys()][0] ?? 'Latin'];
  for (const { sign, own } of parts) {
    script = own ?? script;
    const level = levels[offset] ?? 0;
    offset += sign.length;
    const text = sign.replace(EMOJI_DETAIL, '');
    const usual = faceOf.get(script);
    const face = HEART.test(sign)
      ? 'heart'
      : ((EMOJI.test(sign) ? fonts.emoji(text) : undefined) ??
        (usual?.covers(text) ? usual : undefined) ??
        fonts.covering(text, font, script) ??
        fonts.covering(text, font, 'Other') ??
        'missing');
    const open = runs.at(-1);
    if (typeof face !== 'string' && open?.face === face && open.level === level && open.script === script)
      open.text += text;
    else runs.push({ text: face === 'missing' ? sign : text, face, script, level });
  }
  return inVisualOrder(runs);
}

interface Survey {
  faceOf: Map<string, Face | undefined>;
  isRtl: boolean;
}

let last: { whole: string; font: string; fonts: FontLibrary; survey: Survey } | undefined;

/** Fitting shapes every word and many lines of one text in a row, so the last text's survey is kept. */
function surveyOf(whole: string, font: string, fonts: FontLibrary): Survey {
  if (last?.whole === whole && last.font === font && last.fonts === fonts) return last.survey;
  const survey = {
    faceOf: facesByScript(whole, font, fonts),
    isRtl: bidi.getEmbeddingLevels(whole).paragraphs[0]?.level === 1,
  };
  last = { whole, font, fonts, survey };
  return survey;
}

function facesByScript(whole: string, font: string, fonts: FontLibrary): Map<string, Face | undefined> {
  const letters = new Map<string, string>();
  for (const sign of new Set(graphemes(whole))) {
    const script = scriptOf(sign, whole, fonts);
    if (script !== undefined) letters.set(script, (letters.get(script) ?? '') + sign);
  }
  return new Map([...letters].map(([script, text]) => [script, fonts.covering(text, font, script)]));
}

/** Rule L2 of the bidirectional algorithm, on runs: from the deepest level up, each stretch is turned round. */
function inVisualOrder(runs: Run[]): Run[] {
  for (let depth = Math.max(0, ...runs.map(({ level }) => level)); depth > 0; depth--) {
    for (let from = 0; from < runs.length; from++) {
      let to = from;
      while ((runs[to]?.level ?? -1) >= depth) to++;
      runs.splice(from, to - from, ...runs.slice(from, to).reverse());
      from = to;
    }
  }
  return runs;
}
