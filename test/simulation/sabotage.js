// A module hook that removes one safeguard from the built product as it loads, to show that the simulation notices.
export const SAFEGUARDS = {
  // A result is taken whichever attempt it comes from.
  attempt: ['decide/worker-reports.js', ' || attempt !== report.attempt', ''],
  // A finished call is granted again.
  journal: ['decide/calls.js', "outcome.kind === 'done' || ", ''],
  // A step's overlapping calls of one name each go out.
  sharing: ['steps/share-by-name.js', 'underWay.get(name) ?? ', ''],
  // Calls that are still open do not count against the budget.
  reservation: [
    'decide/calls.js',
    'spentUsd(draft.job)',
    'spentUsd({ pastCalls, calls: calls.filter((it) => it.outcome) })',
  ],
  // A refusal is made on cached state.
  cache: ['planner/src/conversations.js', 'cached && !await this.isCurrent(cached)', 'false'],
  // A start command's own job is not looked for among the earlier ones.
  repeat: ['planner/src/planner.js', 'jobIds: [command.job_id, command.parent', 'jobIds: [command.parent'],
  // A resumed job goes over its parent's items again.
  items: ['decide/take-up.js', 'kept_items: itemsToKeep(parent, goesOn)', 'kept_items: undefined'],
  // A wait does not look for a signal that came early.
  signal: ['decide/waits.js', 'payloads[0] ?? null', 'null'],
  // An ended job's open calls are forgotten.
  cancel: ['decide/resume.js', 'call.outcome === null && (activity', 'false && (activity'],
};

let chosen;
export const initialize = (name) => void (chosen = SAFEGUARDS[name]);

export async function load(url, context, next) {
  const loaded = await next(url, context);
  const [file, text, replacement] = chosen;
  // The build joins modules, each under a comment with its path, and writes double quotes.
  const region = new RegExp(`^// \\S*${file.replace(/js$/, 'ts')}$[^]*?(?=^// \\S+$|^export )`, 'm');
  const built = text.replaceAll("'", '"');
  if (!url.includes('/dist/')) return loaded;
  const source = String(loaded.source).replace(region, (code) => {
    if (!code.includes(built)) throw new Error(`The safeguard is no longer in ${file}: ${text}`);
    return code.replace(built, replacement);
  });
  return { ...loaded, source };
}
