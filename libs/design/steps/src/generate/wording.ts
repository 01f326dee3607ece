import type { ImageModel } from '#ai/contracts';
import type { Design, Finding, PromptPlan } from '#design/contracts';

/**
 * What to ask for after each finding, by its code or else its dimension. A finding's own detail is never
 * sent: it may quote a model or the picture, and the prompt gate has not seen it.
 */
const REMEDIES = new Map([
  ['blank', 'The subject is large, detailed and clearly visible.'],
  ['blurred', 'Everything is in sharp focus, with crisp edges.'],
  ['color_missing', 'Every colour named above is prominent.'],
  ['too_many_colors', 'Only a few flat, solid colours are used.'],
  ['margins', 'The whole artwork is centred, with empty space on every side.'],
  ['wrong_size', 'The composition follows the shape of the canvas.'],
  ['fidelity', 'Everything described above is shown, in exactly the numbers given.'],
  ['technical', 'The rendering is clean and free of artefacts.'],
  ['background', 'The background is exactly as described.'],
  ['aesthetic', 'The composition is balanced, with one clear focal point.'],
  ['legibility', 'Lettering is large, plain and spelled exactly as quoted.'],
]);
const CALM_FOR_LETTERING = 'The top and bottom of the picture are calm and uncluttered.';

interface Wishes {
  design: Design;
  prompt: PromptPlan;
  findings: Finding[];
  takes: ImageModel['takes'];
  /** The typesetter adds the lettering afterwards. */
  isTypeset: boolean;
}

/** The words that one model is sent. What the person wrote passes through unchanged. */
export function wordingFor({ design, prompt, findings, takes, isTypeset }: Wishes): {
  prompt: string;
  negative_prompt: string;
} {
  const unwanted = [...design.exclusions, ...(isTypeset ? ['text', 'letters'] : [])];
  const remedies = findings.map(({ code, dimension }) =>
    isTypeset && dimension === 'legibility'
      ? CALM_FOR_LETTERING
      : (REMEDIES.get(code) ?? REMEDIES.get(dimension)),
  );
  const additions = [
    ...new Set(remedies),
    design.transparent && !takes.includes('transparency') && backdropFor(design),
    // Only what must be absent is named, since naming faults in a plain prompt invites them.
    !takes.includes('negative_prompt') &&
      unwanted.length > 0 &&
      `The picture contains no ${unwanted.join(', no ')}.`,
  ].filter((sentence) => typeof sentence === 'string');

  const request = isTypeset ? prompt.prompt_without_lettering : prompt.prompt;
  const negatives = [...prompt.negative_prompt.split(','), ...unwanted]
    .map((item) => item.trim())
    .filter(Boolean);
  return {
    prompt: [request, additions.join(' ')].filter(Boolean).join('\n'),
    negative_prompt: takes.includes('negative_prompt') ? [...new Set(negatives)].join(', ') : '',
  };
}

/** A backdrop that can be cut away. Models asked for transparency tend to paint a chequerboard. */
function backdropFor({ subjects, colors }: Design): string {
  const named = [...colors, ...subjects.flatMap(({ name, color }) => [name, color])].join(' ');
  const colour = /white|cream|ivory|snow|polar|#fff/i.test(named) ? 'mid-grey' : 'white';
  return `The artwork stands clear of the edges on one flat, solid ${colour} background, with no shadow, frame or chequered pattern.`;
}
