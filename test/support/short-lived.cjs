// Most processes of a test end before V8's optimiser has paid for itself. With less of it they need a fifth less processor time.
// A changed flag voids the compiled form of Node's own modules, so the larger ones are loaded first.
for (const name of ['crypto', 'fs/promises', 'http', 'stream', 'zlib']) process.getBuiltinModule(name);
const { setFlagsFromString } = process.getBuiltinModule('node:v8');
setFlagsFromString('--no-turbo-inlining');
// Later versions of Node are as patient by themselves, and do not know this flag.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=500000');
