import { replyToRead } from '#engine/contracts';
import { cpuBound, defineAction, done, type Action, type Settings } from '#engine/runtime';
import { readBatchReply } from '../batch/read-reply.js';
import { readRow } from '../batch/read-row.js';
import { rowInput } from '../batch/rows.js';
import { buildInput, buildPrompt } from '../prompt/build-prompt.js';
import { checkContext, checkInput } from '../prompt/check-context.js';
import { orderInput, readRequest } from '../read/read-order.js';
import { readDesignReply, replyInput } from '../read/read-reply.js';

export function promptActions(settings: Settings): Action[] {
  return [
    defineAction('read_order', orderInput, async (input, context) =>
      done(await readRequest(input, context, settings)),
    ),
    defineAction('read_reply', replyInput, async (input, context) =>
      done(await readDesignReply(input, context, settings)),
    ),
    defineAction('read_row', rowInput, async (input, context) =>
      done(await readRow(input, context, settings)),
    ),
    defineAction('read_batch_reply', replyToRead, async (input, context) =>
      done(await readBatchReply(input, context)),
    ),
    defineAction('check_context', checkInput, (input, context) => checkContext(input, context, settings), [
      'is_sufficient',
      'missing_fields',
    ]),
    defineAction('build', buildInput, (input, context) => buildPrompt(input, context, settings), [
      'prompt',
      'negative_prompt',
      'dimensions',
      'quality_score',
      'written_by',
      'warnings',
    ]),
  ].map(cpuBound);
}

export { referenceLibrary } from '../prompt/references.js';
