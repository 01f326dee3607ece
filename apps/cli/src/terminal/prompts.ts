import { isCancel, select, text } from '@clack/prompts';
import type { QuestionOption } from '#engine/contracts';
import { plain } from './output.js';

const output = process.stderr;

/** Undefined when the person pressed Ctrl-C or Escape. */
export async function choose(message: string, options: QuestionOption[]): Promise<string | undefined> {
  const picked = await select({
    output,
    message: plain(message),
    options: options.map(({ value, label, description }) => ({
      value,
      label: plain(label),
      hint: plain(description ?? ''),
    })),
  });
  return isCancel(picked) ? undefined : picked;
}

export async function type(message: string): Promise<string | undefined> {
  const typed = await text({
    output,
    message: plain(message),
    validate: (value) => (value?.trim() ? undefined : 'Type something, or press Ctrl-C.'),
  });
  return isCancel(typed) ? undefined : typed;
}
