export interface Token {
  /** Lower case, without accents or a possessive ending, and out of its disguise. */
  word: string;
  capitalised: boolean;
  possessive: boolean;
  /** Phrases stay within a clause, and nearness within a sentence. */
  clause: number;
  sentence: number;
}

/** The words that the rules know. A disguise is undone only where it hides one of them. */
export interface Vocabulary {
  has(word: string): boolean;
}

const pairs = (from: string, to: string): Map<string, string> =>
  new Map(Array.from(from, (sign, index) => [sign, to.charAt(index)]));

/** Cyrillic, Greek and small-capital letters that pass for Latin ones. */
const lookAlikes = pairs(
  'авеѕіјкмнорстухԁɡһпгαβεηικμνορτυχγωıłøᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ',
  'abesijkmhopctyxdghnrabenikmvoptuxywiloabcdeghijklmnoprstuvwyz',
);
const standIns = pairs('013457@$!|€89', 'oieastasiiebg');

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}`;
const SIGN = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}@$€])`;
/** Scripts without spaces give one token a sign, so that a listed word is found inside a run of them. */
const piece = new RegExp(
  String.raw`(${SIGN}+(?:['!|*]{1,3}${SIGN}+)*|[${UNSPACED}]|\p{Extended_Pictographic})|([.!?;](?=\s|$)|\n)|[,:()]`,
  'gu',
);
const LONGEST_WORD = 24;

export function tokenise(text: string, vocabulary: Vocabulary): Token[] {
  const plain = text
    .normalize('NFKD')
    .replace(/[\p{M}\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[‘’ʼ`]/g, "'");
  const tokens: Token[] = [];
  let [clause, sentence, lastEnd] = [0, 0, -2];
  for (const { 0: whole, 1: raw, 2: stop, index } of plain.matchAll(piece)) {
    if (raw === undefined) {
      // Punctuation between single letters is part of a disguise, or of initials.
      if (tokens.at(-1)?.word.length === 1) continue;
      clause++;
      if (stop) sentence++;
      continue;
    }
    const lower = raw.toLowerCase();
    const possessive = lower.endsWith("'s") || (lower.endsWith('s') && plain[index + whole.length] === "'");
    const word = undisguise(lower.replace(/'s$/, '').replaceAll("'", ''), vocabulary);
    const last = tokens.at(-1);
    const broken = index === lastEnd + 1 && /[-._]/.test(plain.charAt(lastEnd));
    if (
      last &&
      broken &&
      last.word.length > 1 &&
      !vocabulary.has(last.word) &&
      vocabulary.has(last.word + word)
    ) {
      last.word += word;
    } else {
      tokens.push({
        word,
        capitalised: /^\p{Lu}.*\p{Ll}/u.test(raw.slice(0, 3)),
        possessive,
        clause,
        sentence,
      });
    }
    lastEnd = index + whole.length;
  }
  return joinSpacedLetters(tokens, vocabulary);
}

export function undisguise(word: string, vocabulary: Vocabulary): string {
  if (word.length < 3 || word.length > LONGEST_WORD || vocabulary.has(word)) return word;
  if (/^[a-z]+$/.test(word) && !/(.)\1\1/.test(word)) return word;
  // A number is a number: 455 and 8008 are no words.
  if (!/\p{L}/u.test(word)) return word;

  const folded = Array.from(word, (sign) => lookAlikes.get(sign) ?? sign).join('');
  const spelled = (from: string): string => Array.from(from, (sign) => standIns.get(sign) ?? sign).join('');
  const guesses = [spelled(folded), spelled(folded.replace(/[1|]/g, 'l'))]
    .flatMap((guess) => [guess, guess.replace(/(.)\1{2,}/g, '$1$1'), guess.replace(/(.)\1{2,}/g, '$1')])
    .flatMap((guess) =>
      guess.includes('*') ? ['', ...'aeiou'.split('')].map((vowel) => guess.replaceAll('*', vowel)) : guess,
    );
  return guesses.find((guess) => vocabulary.has(guess)) ?? word;
}

/** "n u d e" becomes one word. A run must be known words from end to end, so "E s s e x" stays as it is. */
function joinSpacedLetters(tokens: Token[], vocabulary: Vocabulary): Token[] {
  const joined: Token[] = [];
  let run: Token[] = [];
  const flush = (): void => {
    const [first] = run;
    const words =
      run.length >= 3 ? splitIntoWords(run.map(({ word }) => word).join(''), vocabulary) : undefined;
    for (const token of first && words ? words.map((word) => ({ ...first, word })) : run) joined.push(token);
    run = [];
  };
  for (const token of tokens) {
    if (token.word.length === 1 && token.word < '\u0e00') {
      run.push(token);
    } else {
      flush();
      joined.push(token);
    }
  }
  flush();
  return joined;
}

export function splitIntoWords(letters: string, vocabulary: Vocabulary): string[] | undefined {
  if (letters.length > 400) return undefined;
  const splits = new Map<number, string[]>([[0, []]]);
  for (let start = 0; start < letters.length; start++) {
    const before = splits.get(start);
    if (!before) continue;
    for (let end = start + 1; end <= Math.min(letters.length, start + LONGEST_WORD); end++) {
      const word = undisguise(letters.slice(start, end), vocabulary);
      const known = word.length === 1 ? /[ai]/.test(word) : vocabulary.has(word);
      if (known && before.length + 1 < (splits.get(end)?.length ?? Infinity))
        splits.set(end, [...before, word]);
    }
  }
  return splits.get(letters.length);
}
