import { closest, withEmbeddings, type Embed } from '#ai/local-models';
import type { ArtLibrary } from '#design/art';
import type { Warning } from '#engine/contracts';

/** Chosen on test/evals/further-subjects.txt. Below it, names begin to match by spelling: "acorn", "capricorn". */
const LEAST_LIKENESS = 0.68;

/** The drawing closest in meaning to each subject that has none. */
export function findStandIns(
  subjects: { name: string }[],
  art: ArtLibrary,
  embed: Embed | undefined,
): Promise<{ value?: Map<string, string>; warnings: Warning[] }> {
  return withEmbeddings(embed, 'matched subjects to drawings', async (embed) => {
    const standIns = new Map<string, string>();
    for (const { name } of subjects.filter(({ name }) => art.needsStandIn(name))) {
      const near = await closest(embed, name, art.names(), LEAST_LIKENESS);
      if (near) standIns.set(name, near.name);
    }
    return standIns;
  });
}
