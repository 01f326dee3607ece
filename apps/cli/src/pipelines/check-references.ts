import { distance } from 'fastest-levenshtein';
import { CairnError, commonOptions } from '#engine/contracts';
import { referencesIn, suggest, wiringFaultsIn, type PipelineSource, type Signature } from '#engine/pipeline';

export interface Available {
  /** As `service.action`. */
  actions: string[];
  /** What those take and give, as far as they say. */
  signatures?: ReadonlyMap<string, Signature>;
  /** The paths of the configuration files. */
  files: string[];
}

const serviceOf = (action: string): string => action.slice(0, action.indexOf('.'));

/**
 * Refuses names that would fail only once a job ran. Gives the actions of services that it does not know, which
 * may be workers that run elsewhere.
 */
export function checkReferences(
  sources: PipelineSource[],
  { actions, files, signatures = new Map() }: Available,
): string[] {
  const [faults, unchecked] = [new Set<string>(), new Set<string>()];
  const paths = [...new Set(files.flatMap((file) => [file, ...foldersOf(file)]))];
  for (const { kind, name, pipeline, describe } of sources.flatMap(referencesIn)) {
    const mustBeIn = (known: string[], fault: string): void => {
      if (!known.includes(name)) faults.add(describe(`${fault} ${suggest(name, known)}`));
    };
    if (kind === 'action') {
      // Those of its service, and those for which it may be a slip of the pen.
      const own = actions.filter((other) => serviceOf(other) === serviceOf(name));
      const candidates = own.length > 0 ? own : actions.filter((other) => distance(name, other) <= 2);
      if (candidates.length > 0) mustBeIn(candidates, `There is no action "${name}".`);
      else unchecked.add(name);
    } else if (kind === 'file') {
      mustBeIn(paths, `The configuration has no "${name}".`);
    } else {
      const common = kind === 'options' ? commonOptions.shape : {};
      mustBeIn(Object.keys({ ...pipeline[kind], ...common }), `"${name}" is not declared under "${kind}".`);
    }
  }
  for (const source of sources) for (const fault of wiringFaultsIn(source, signatures)) faults.add(fault);
  if (faults.size > 0) throw new CairnError('pipeline.invalid', [...faults].join('\n'));
  return [...unchecked];
}

const foldersOf = (file: string): string[] =>
  [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index + 1));
