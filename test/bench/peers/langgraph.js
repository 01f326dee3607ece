import { Annotation, Command, END, interrupt, START, StateGraph } from '@langchain/langgraph';
import { PostgresSaver } from '@langchain/langgraph-checkpoint-postgres';
import { STEPS, work } from '../workload.js';

export async function open({ databaseUrl }) {
  const checkpointer = PostgresSaver.fromConnString(databaseUrl);
  await checkpointer.setup();
  // A channel for each output, so that none is stored more than once.
  const outputs = STEPS.map((step) => `${step}_output`);
  const graph = new StateGraph(
    Annotation.Root(Object.fromEntries(['input', 'done', ...outputs].map((name) => [name, Annotation()]))),
  );
  STEPS.forEach((step, at) => graph.addNode(step, () => ({ [outputs[at]]: work(step) })));
  graph.addNode('pause', (state) => ({
    done: interrupt('confirm') && outputs.filter((name) => state[name]).length,
  }));
  [START, ...STEPS, 'pause', END].reduce((from, to) => (graph.addEdge(from, to), to));
  const compiled = graph.compile({ checkpointer });
  return {
    async runToPause(input) {
      const thread = { configurable: { thread_id: input.id }, durability: 'sync' };
      await compiled.invoke({ input }, thread);
      return async () => (await compiled.invoke(new Command({ resume: true }), thread)).done;
    },
  };
}
