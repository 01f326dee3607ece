// Runs in a worker thread. tesseract.js starts a thread of its own and throws outside any promise when
// that one fails; here such a failure ends this worker and rejects the task, and the process lives on.
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createWorker, OEM, PSM } from 'tesseract.js';

const data = dirname(createRequire(import.meta.url).resolve('@tesseract.js-data/eng'));
let engine;

async function start() {
  const started = await createWorker('eng', OEM.LSTM_ONLY, {
    langPath: join(data, '4.0.0_best_int'),
    cacheMethod: 'none',
  });
  await started.setParameters({ debug_file: '/dev/null', user_defined_dpi: '300', tessedit_pageseg_mode: PSM.SPARSE_TEXT });
  return started;
}

export default async function recognise({ image }) {
  const reader = await (engine ??= start());
  const { data: page } = await reader.recognize(Buffer.from(image));
  return page.text.trim();
}
