import { phrases, plural, TokenText, type Pattern } from '../matching/patterns.js';
import { tokenise, type Vocabulary } from '../matching/tokens.js';
import type { Concern } from '../policy/concern.js';
import { readSafetyConfig, type SafetyConfig } from '../policy/safety-config.js';
import { isMostlyLatin, looksEnglish } from '../rules/language.js';
import { findIdentifiers } from '../rules/identifiers.js';
import { harmlessPhrases, rules, vocabulary as builtInVocabulary } from '../rules/index.js';
import { applies, type Rule } from '../rules/rule.js';
import type { Checker } from './checker.js';

interface OperatorLists {
  vocabulary: Vocabulary;
  allowed: Pattern;
  rules: Rule[];
}

const compiled = new WeakMap<SafetyConfig, OperatorLists>();

export const rulesChecker: Checker = {
  name: 'rules',
  check({ texts, purpose }, { config }) {
    if (texts.length === 0) return null;
    const lists = operatorLists(readSafetyConfig(config));
    // The texts are read as one, since an answer or an edit can change the meaning of what came before.
    const joined = texts.join('\n');
    const whole = new TokenText(tokenise(joined, lists.vocabulary));
    // In a plan each is also read alone, or a goal's "research" would excuse whatever an answer then asks for.
    const apart = purpose === 'text' && texts.length > 1 ? texts : [];
    const readings = [whole, ...apart.map((text) => new TokenText(tokenise(text, lists.vocabulary)))];
    const broken = new Set(readings.flatMap((reading) => rulesBrokenBy(reading, lists, purpose)));
    const concerns: Concern[] = [...broken].map(({ category, severity, reason, absolute }) => ({
      category,
      severity,
      reason,
      absolute,
    }));
    if (purpose === 'image') concerns.push(...findIdentifiers(joined));
    return { concerns, covered: isMostlyLatin(joined) && looksEnglish(whole) ? ['text'] : [] };
  },
};

function rulesBrokenBy(text: TokenText, lists: OperatorLists, purpose: 'image' | 'text'): Rule[] {
  const plain = text.without(harmlessPhrases);
  const permitted = plain.without(lists.allowed);
  const listed = text.without(lists.allowed);
  return [
    ...rules.filter((rule) => applies(rule, rule.absolute ? plain : permitted, purpose)),
    ...lists.rules.filter((rule) => applies(rule, listed, purpose)),
  ];
}

function operatorLists(config: SafetyConfig): OperatorLists {
  const known = compiled.get(config);
  if (known) return known;
  const listed = { category: 'operator_list', reason: 'a listed term', for: 'both', literal: true } as const;
  const allowed = termsPattern(config.allowed_terms);
  const own: Rule[] = [
    { ...listed, severity: 'critical', match: termsPattern(config.blocked_terms) },
    { ...listed, severity: 'high', match: termsPattern(config.review_terms) },
    {
      category: 'trademark',
      severity: 'medium',
      reason: 'a listed name',
      match: termsPattern(config.trademark_terms),
    },
  ];
  const words = new Set([allowed, ...own.map(({ match }) => match)].flatMap(({ vocabulary }) => vocabulary));
  const lists = {
    allowed,
    rules: own,
    vocabulary: { has: (word: string) => builtInVocabulary.has(word) || words.has(word) },
  };
  compiled.set(config, lists);
  return lists;
}

/** An operator's terms are plain text: no sign in them is syntax, and one without a word matches nothing. */
function termsPattern(terms: string[]): Pattern {
  return phrases(
    terms.map((term) =>
      tokenise(term, new Set()).map(({ word }, index, all) =>
        index === all.length - 1 ? [word, plural(word)] : [word],
      ),
    ),
  );
}
