import { setTimeout as sleep } from 'node:timers/promises';
import { CairnClient } from '#client';
import { median, residentMb, round, timed } from '../measure.js';
import { limitMbOf, peaksDuring } from './memory.js';
import { design, print, type LoadRun } from './load-run.js';

/** What the manifests' readiness probe allows. */
const PROBE_LIMIT_MS = 3000;
const DOWNLOAD_LIMIT_MS = 180_000;
const STALL_AFTERWARDS_MS = 3000;

/** Many downloads of a large print at once. One in five reads nothing, and stays open until the others are done. */
export async function downloads({ url, processes, sizes, judge }: LoadRun) {
  const client = new CairnClient({ url });
  const { result } = await print(client, await design(client, 'poster', 0));
  const { id } = result!.artifacts.find(({ role }) => role === 'print')!;
  const { length } = await client.download(id);
  const name = processes.gateway ? 'gateway' : 'cairn';
  const beforeMb = residentMb(processes[name]!);

  const stalled: Response[] = [];
  async function download(stalls: boolean) {
    const response = await fetch(`${url}/artifacts/${id}`, {
      signal: AbortSignal.timeout(DOWNLOAD_LIMIT_MS),
    });
    if (!response.ok) throw new Error(`A download was answered with ${response.status}.`);
    if (stalls) return void stalled.push(response);
    let read = 0;
    for await (const chunk of response.body!) read += (chunk as Uint8Array).length;
    if (read !== length) throw new Error(`A download gave ${read} of ${length} bytes.`);
  }

  const probes: { isReady: boolean; ms: number }[] = [];
  async function probe() {
    let isReady = false;
    const ms = await timed(async () => {
      const signal = AbortSignal.timeout(PROBE_LIMIT_MS);
      const response = await fetch(`${url}/health/ready`, { signal }).catch(() => undefined);
      isReady = response?.status === 200;
      await response?.body?.cancel();
    });
    probes.push({ isReady, ms });
  }

  let failures: unknown[] = [];
  const { result: ms, peakMb } = await peaksDuring(processes, async () => {
    const over = new AbortController();
    const all = timed(async () => {
      const outcomes = await Promise.allSettled(
        Array.from({ length: sizes.downloads }, (_, at) => download(at % 5 === 0)),
      );
      failures = outcomes.flatMap((each) => (each.status === 'rejected' ? [each.reason] : []));
    }).finally(() => setTimeout(() => over.abort(), STALL_AFTERWARDS_MS));
    while (!over.signal.aborted) await Promise.all([probe(), sleep(100)]);
    return all;
  });
  await Promise.allSettled(stalled.map(({ body }) => body!.cancel()));

  const times = probes.map((each) => each.ms);
  const ready = probes.filter(({ isReady }) => isReady).length;
  judge(
    failures.length === 0,
    `${sizes.downloads - failures.length} of ${sizes.downloads} downloads of ${round(length / 1e6)} MB were served, ${stalled.length} of them stalled, in ${round(ms / 1000)} s ${failures.slice(0, 1).join('')}`,
  );
  judge(
    ready === probes.length,
    `${ready} of ${probes.length} readiness probes were 200: median ${median(times)} ms, worst ${Math.max(...times)} ms`,
  );
  judge(
    peakMb[name]! < limitMbOf(name),
    `${name} goes from ${beforeMb} MB to a peak of ${peakMb[name]} MB (under ${limitMbOf(name)} MB)`,
  );
  return { bytes: length, probes: probes.length };
}
