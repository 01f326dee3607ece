pipelines:
  bench:
    description: Seven steps, a pause and a confirmation.
    methods:
      only:
        steps:
          - { id: one, action: bench.step, input: { step: "'one'" } }
          - { id: two, action: bench.step, input: { step: "'two'" } }
          - { id: three, action: bench.step, input: { step: "'three'" } }
          - { id: four, action: bench.step, input: { step: "'four'" } }
          - { id: five, action: bench.step, input: { step: "'five'" } }
          - { id: six, action: bench.step, input: { step: "'six'" } }
          - { id: seven, action: bench.step, input: { step: "'seven'" } }
          - { id: pause, confirm: { message: "'Go on?'" } }
