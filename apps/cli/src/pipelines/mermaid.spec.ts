import { expect, it } from 'vitest';
import { parsePipelines } from '#engine/pipeline';
import { mermaidOf } from './mermaid.js';

it('draws a parallel group as one box, an end as a way out, and signs as text', () => {
  const text = `
pipelines:
  mine:
    methods:
      only:
        steps:
          - id: both
            parallel: [{ id: a, action: my.a }, { id: b, action: my.b, when: 'input.message < "|"' }]
          - { id: end, when: steps.a.bad, end: { status: FAILED } }
          - { id: c, action: my.c, loop: { back_to: both, when: true, limit: 2 } }`;
  expect(mermaidOf(parsePipelines([{ path: 'mine.yaml', text }]).mine!)).toBe(`flowchart TD
  subgraph m0 ["only"]
    subgraph m0_both ["both"]
      m0_a["a<br>my.a"]
      m0_b["b<br>my.b<br>if input.message #60; #34;#124;#34;"]
    end
    m0_end(["end<br>FAILED"])
    m0_both -->|"if steps.a.bad"| m0_end
    m0_c["c<br>my.c"]
    m0_both --> m0_c
    m0_c -.->|"again, limit 2"| m0_both
  end`);
});
