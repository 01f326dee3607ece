// Times a preview and the largest print in each style. Needs `npm run build`.
import { performance } from 'node:perf_hooks';
import { composeScene, renderPrint, renderScene, STYLES } from '../../dist/libs/composer/src/index.js';
import { design } from './sheet.js';

async function timed(work) {
  const [start, cpu] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(cpu);
  return `${Math.round(performance.now() - start)} ms (${Math.round((user + system) / 1000)} ms CPU)`;
}

const rows = [];
for (const style of STYLES) {
  const { scene } = composeScene(design({ style, subjects: ['fox', 'forest'], text: ['Stay Wild'] }));
  await renderScene(scene);
  const before = performance.eventLoopUtilization();
  const preview = await timed(() => renderScene(scene));
  const onEventLoop = `${Math.round(performance.eventLoopUtilization(before).active)} ms`;
  rows.push({
    style,
    preview,
    onEventLoop,
    print: await timed(() => renderPrint(scene, { width: 5400, height: 7200 })),
  });
}
console.table(rows);
