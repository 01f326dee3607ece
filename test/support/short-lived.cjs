// Most servers of a test end before V8's inlining has paid for itself. Without it they need a fifth less processor time.
process.getBuiltinModule('node:v8').setFlagsFromString('--no-turbo-inlining');
