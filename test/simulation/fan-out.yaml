# Every kind of step that nests or waits, in one pipeline.
pipelines:
  fan_out:
    options: { items: { type: integer, default: 3 } }
    methods:
      only:
        steps:
          - { id: gate, action: safety.gate }
          - id: rows
            each: { in: input.options.items, as: row, at_once: 2, on_fail: continue }
            steps:
              - { id: check, action: safety.gate, asks: true }
              - id: make
                pipeline: fan_out_item
                input: { row: row }
          - parallel:
              - { id: payment, wait: { signal: paid, timeout: 20s } }
              - id: copies
                each: { in: [1, 2], at_once: 2, keep: steps.copy.approved }
                steps:
                  - { id: nap, wait: { timeout: 2s }, when: index == 0 }
                  - { id: copy, action: genplan.answer_prompt }
          - id: review
            action: evaluator.judge
            loop: { back_to: copies, when: '!output.approved', limit: 1 }
          - { id: sign_off, confirm: { by: operator, message: "'Send it?'" } }
          - { id: send, action: assembly.generate }

  fan_out_item:
    methods:
      only:
        steps:
          - id: draw
            action: assembly.generate
            input: { row: input.row }
            loop: { back_to: draw, when: '!output.approved', limit: 1 }
