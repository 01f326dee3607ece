import { setTimeout as sleep } from 'node:timers/promises';
import { CairnClient } from '#client';
import { median, round, timed } from '../measure.js';
import { limitMbOf, peaksDuring } from './memory.js';
import { design, print, type LoadRun } from './load-run.js';

const [MOST_TIMES, AIMED_TIMES, MOST_GROWTH] = [10, 3, 1.5];
const WARM_UPS = 3;

/** One user orders many posters at once and then confirms them at once, while another has stickers made. */
export async function posters({ url, processes, sizes, judge }: LoadRun) {
  const [printer, shopper] = ['printer', 'shopper'].map((user) => new CairnClient({ url, user }));
  let [stickersMade, postersMade] = [0, 0];
  const sticker = () => timed(async () => print(shopper!, await design(shopper!, 'sticker', stickersMade++)));

  /** The stickers begin at even steps of the work's progress, the first with the rush of its requests. */
  async function beside<T>(work: Promise<T>[]) {
    const began = performance.now();
    let [ended, seconds] = [0, 0];
    const outcomes = Promise.allSettled(
      work.map((each) =>
        each.finally(() => ([ended, seconds] = [ended + 1, (performance.now() - began) / 1000])),
      ),
    );
    const stickerMs = [];
    for (let at = 0; at < sizes.stickers; at += 1) {
      while (ended < Math.floor((at * work.length) / sizes.stickers)) await sleep(50);
      if (ended < work.length) stickerMs.push(await sticker());
    }
    const all = await outcomes;
    for (const each of all) if (each.status === 'rejected') console.log(`  ${each.reason}`);
    const finished = all.flatMap((each) => (each.status === 'fulfilled' ? [each.value] : []));
    return { finished, seconds: round(seconds), stickerMs };
  }

  async function rush(count: number) {
    const { result, peakMb } = await peaksDuring(processes, async () => {
      const ordering = await beside(
        Array.from({ length: count }, () => design(printer!, 'poster', postersMade++)),
      );
      return { ordering, printing: await beside(ordering.finished.map((job) => print(printer!, job))) };
    });
    const { ordering, printing } = result;
    judge(
      printing.finished.length === count,
      `${printing.finished.length} of ${count} posters finished: designed in ${ordering.seconds} s, printed in ${printing.seconds} s`,
    );
    return { peakMb, stickerMs: { designed: ordering.stickerMs, printed: printing.stickerMs } };
  }

  for (let at = 0; at < WARM_UPS; at += 1) await sticker();
  const aloneMs = [];
  for (let at = 0; at < sizes.stickers; at += 1) aloneMs.push(await sticker());
  const few = await rush(sizes.few);
  const many = await rush(sizes.posters);

  const alone = median(aloneMs);
  for (const [phase, all] of Object.entries(many.stickerMs)) {
    const [middle, worst] = [median(all), Math.max(...all)];
    const figure = (name: string, ms: number) =>
      `a sticker while posters are ${phase}, ${name} of ${all.length}: ${ms} ms, ${round(ms / alone)} times its ${alone} ms alone`;
    judge(worst <= MOST_TIMES * alone, `${figure('worst', worst)} (at most ${MOST_TIMES})`);
    judge(middle <= AIMED_TIMES * alone, `${figure('median', middle)} (aim ${AIMED_TIMES})`, 'aim');
  }
  for (const name of Object.keys(processes)) {
    const [low, high, limit] = [few.peakMb[name]!, many.peakMb[name]!, limitMbOf(name)];
    judge(
      high <= MOST_GROWTH * low && Math.max(low, high) < limit,
      `${name} peaks at ${low} MB with ${sizes.few} and ${high} MB with ${sizes.posters}: ${round(high / low)} times (at most ${MOST_GROWTH}, and under ${limit} MB)`,
    );
  }
  return { aloneMs, few, many };
}
