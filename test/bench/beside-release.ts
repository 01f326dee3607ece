import { Stack } from '../support/stack.js';
import { drive, startCairn } from './engines.js';
import { median, round } from './measure.js';

const ENGINE = 'cairn/engine.js';
const TURNS = 9;

/** The comparison's job here and in a built checkout of a release. Short turns give both the same machine. */
export function compareWithRelease(seconds: number, release: string | undefined) {
  if (!release) throw new Error('Name a built checkout of a release: --release DIR.');
  return Stack.use(['postgres'], (old) =>
    Stack.use(['postgres'], async (stack) => {
      const builds = [await startCairn(stack), await startCairn(old, {}, [], release)];
      for (const { url } of builds) await drive(stack, ENGINE, { url }, [[64, seconds]]);
      const turn = async (url: string) => {
        const [alone, many] = await drive(stack, ENGINE, { url }, [
          [1, seconds / 5],
          [64, seconds / 3],
        ]);
        return { perSecond: many!.perSecond, pauseMs: alone!.pauseMs };
      };
      const turns: Awaited<ReturnType<typeof turn>>[][] = [];
      while (turns.length < TURNS) turns.push([await turn(builds[0]!.url), await turn(builds[1]!.url)]);
      const compared = (figure: 'perSecond' | 'pauseMs') => {
        const ratios = turns.map(([now, then]) => now![figure] / then![figure]);
        const [here, there] = [0, 1].map((at) => round(median(turns.map((both) => both[at]![figure]))));
        return {
          here,
          release: there,
          ratio: round(median(ratios)),
          range: [Math.min(...ratios), Math.max(...ratios)].map(round),
        };
      };
      return { perSecond: compared('perSecond'), pauseMs: compared('pauseMs') };
    }),
  );
}
