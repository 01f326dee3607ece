import type { Word } from '#ai/encoder';
import { isEnglish } from '#design/brief';
import { setOf } from '../spelling.js';

const GOES_AHEAD =
  /^(?:ye[sapu]\w*|ya|yah|aye|y|k+|ok\w*|sure|alright|absolutely|definitely|approv\w+|accept\w*|agreed?|confirm\w*|final\w*|print\w*|go|ahead|proceed|continue|send|ship|run|roll|order\w*|do|make|use|take|keep|lock|sign\w*|book|submit|ready|done|set|deal|sold|green|thumbs|lgtm|si|oui|ja|da|sim|vale)$/;
const VERDICT =
  setOf(`good great perfect perfection excellent love loved like works work one right exactly spot nailed
  amazing fantastic correct affirmative course better enough needed nothing change had mind omg by as of in de
  awesome brilliant happy winner wanted nice fine changes notes thank thanks you please
  it its is s this that thats the i we m re me us to for on with all just so very much really now no what
  look looks looking sounds everything end my our here there a and`);

/**
 * Praise is no order to print. An approval either says to go ahead, or is a verdict on the design with no word left
 * over: "looks good" is one, where "he is going to love it" and "so beautiful" are remarks.
 */
export function isConsent(words: Word[]): boolean {
  const said = words.map(({ text }) => text.toLowerCase()).filter((it) => /^[a-z]+$/.test(it));
  return said.some((it) => GOES_AHEAD.test(it)) || said.every((it) => VERDICT.has(it) || !isEnglish(it));
}

const CALLS_OFF =
  /cancel|cancl|reject|scrap|abort|forget|never ?mind|nvm|stop|declin|discard|delet|trash|bin it|drop|kill|quit|withdraw|abandon|\bpass\b|\boff\b|give up|no longer|any ?more|after all|against|elsewhere|deny|halt|terminate|throw|scratch|shut|\bend\b|thumbs down|changed my mind|(?:not|n ' t|dont|wont) (?:\w+ ){0,2}(?:want|need|order|proceed|go|print|interested|approv|bother|do|run)\w*\b(?! (?:an?|my|your|help)\b)/;
const BARE_NO = setOf(
  'no nope nah thanks thank you sorry way not this one it that for me us good a is s but absolutely definitely go let non',
);

/** "No, I haven't paid" answers something else. A rejection says to call the design off, or says no and nothing more. */
export function isRefusal(words: Word[]): boolean {
  const said = words.map(({ text }) => text.toLowerCase().replace('’', "'"));
  const isBare = said.every((it) => !/^[a-z]+$/.test(it) || BARE_NO.has(it) || !isEnglish(it));
  return CALLS_OFF.test(said.join(' ')) || (isBare && !said.some((it) => /^ye[sap]/.test(it)));
}
