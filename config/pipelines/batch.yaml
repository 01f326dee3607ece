# yaml-language-server: $schema=../pipeline.schema.json
# One design for a whole team, or a sheet of orders. docs/batches.md describes it.

pipelines:
  batch:
    description: Fills a design from each row of a spreadsheet or, without a design, takes each row as an order.
    dialogue: batch
    uses:
      - catalog.yaml
      - generation.yaml
      - references.yaml
      - gates.yaml
      - safety.yaml
      - models.yaml
      - prompts/image/
      - prompts/intent.md
    context:
      rows: { description: The id of an uploaded CSV or XLSX file., type: string, format: artifact }
      design: { description: The id of the job whose design is filled., type: [string, 'null'] }
      columns:
        description: From a column's heading to the id of a text layer, or to a field of an order.
        type: [object, 'null']
      header_row: { description: 'The row that holds the headings, or 0 for none.', type: [integer, 'null'] }
    options:
      printer: { description: 'For orders: the id of a printer profile.', type: string }

    methods:
      fill:
        description: Sets each row's words in the design.
        when: input.design != null
        steps:
          - &sheet
            id: sheet
            description: Read the sheet
            action: assembly.read_sheet
            summary: { rows: output.view.sheet.row_count, columns: output.view.columns }
            # An answer changes this input, so the sheet is read again in its light.
            input:
              context: input.context
              design: input.design
              corrections: {}
              review: []
              answers: answers
            result:
              design_job_id: output.view.design_job_id
              sheet: output.view.sheet
              targets: output.view.targets
              columns: output.view.columns
              warnings: output.warnings

          - &columns
            id: columns
            description: Match its columns
            todo: false
            ask: steps.sheet.questions
            required: true # A wrong guess would be printed on every shirt.

          - &plan
            id: plan
            description: Find the rows that need making
            action: assembly.plan_rows
            timeout: 3m
            summary: { letter_in: output.letter_in }
            input:
              context:
                rows: input.context.rows
                design: steps.sheet.view.design_job_id
                columns: steps.sheet.view.columns
                header_row: steps.sheet.view.sheet.header_row
              design: input.design
              corrections: input.corrections
              review: input.review
              earlier: steps.sheet.earlier
              printer: &printer input.options.?printer.orValue(null)
              metadata: metadata

          - &release
            id: release
            when: steps.plan.review != null
            confirm: { by: operator, on_reject: continue, message: steps.plan.review }

          - id: rows
            description: Check and set each row
            summary: {}
            each: &each_row
              in: steps.plan.rows
              as: number
              at_once: 16
              on_fail: continue
              keep: steps.fill
              instead:
                source: null
                shown: &not_made
                  row: number
                  status: "error.code.startsWith('safety') ? 'held' : 'failed'"
                  texts: {}
                  warnings: [{ code: error.code, detail: error.detail }]
                  preview: null
                  reused: false
            steps:
              - id: fill
                action: assembly.fill_row
                status: GENERATING
                timeout: 3m
                input: &row
                  plan: steps.plan.id
                  index: index
                  release: steps.release.?decision.orValue('') == 'approve'

          - &pages
            id: pages
            description: Draw the contact sheet
            summary: {}
            each: { in: steps.plan.pages, as: page, at_once: 8, keep: steps.draw.record }
            steps:
              - id: draw
                action: assembly.draw_page
                status: GENERATING
                timeout: 3m
                input:
                  { plan: steps.plan.id, page: index, outcomes: 'page.map(at, steps.rows.items[int(at)])' }

          - &report
            id: report
            description: Write the report
            action: assembly.report_rows
            status: GENERATING
            timeout: 3m
            summary: { counts: output.counts }
            input: { plan: steps.plan.id, pages: steps.pages.items }

          - &confirmation
            id: confirmation
            confirm:
              message: >-
                string(int(steps.report.counts.ok)) + ' of ' + string(size(steps.plan.rows))
                + ' rows can be printed. ' + steps.plan.account
                + ' Check the contact sheet, then confirm for the print files or correct a row.'
              result:
                artifacts: steps.report.artifacts
                summary: steps.plan.account
                approved: steps.report.approved
                safety: steps.report.safety
                warnings: steps.sheet.warnings + steps.plan.warnings + steps.report.warnings
                rows: steps.rows.items.map(it, it.shown)
                counts: steps.report.counts
                letter_in: steps.plan.letter_in
                credits: steps.report.credits
                ledger: steps.report.ledger

          - &sharpen
            id: sharpen
            action: assembly.sharpen_design
            status: GENERATING
            todo: false
            timeout: 10m
            input: { plan: steps.plan.id }

          - &prints
            id: prints
            description: Make each row's print files
            summary: {}
            each:
              in: size(steps.plan.rows)
              at_once: 16
              on_fail: continue
              keep: steps.print.?bundle.orValue(null)
            steps:
              - id: print
                when: steps.rows.items[index].source != null
                action: assembly.print_row
                status: GENERATING
                timeout: 10m
                input:
                  plan: steps.plan.id
                  index: index
                  source: steps.rows.items[index].source
                  sharpened: steps.sharpen.id
                  metadata: metadata

          - &archive
            id: archive
            description: Pack the ZIP file
            action: assembly.pack_archive
            status: GENERATING
            timeout: 1h
            summary: { counts: output.counts }
            input:
              plan: steps.plan.id
              ledger: steps.report.ledger
              sharpened: steps.sharpen.id
              bundles: steps.prints.items
            result:
              artifacts: '[output.archive] + result.artifacts'
              warnings: result.warnings + steps.sharpen.warnings + output.warnings
              rows: result.rows.map(it, output.changed[?string(int(it.row))].orValue(it))
              counts: output.counts
              ledger: output.ledger

      orders:
        description: Designs each row as the image pipeline would, with defaults in place of questions.
        steps:
          - *sheet
          - *columns
          - *plan
          - *release
          - id: rows
            description: Check and design each order
            summary: {}
            each:
              <<: *each_row
              at_once: 8
              keep: 'steps.order.outcome != null ? steps.order.outcome : steps.kept'
              instead:
                source: null
                shown: { <<: *not_made, texts: 'steps.order.?texts.orValue({})' }
            steps:
              - id: order
                action: prompt.read_row
                timeout: 5m
                input: *row
              - id: generation_plan
                when: &is_due steps.order.outcome == null
                action: genplan.plan_generation
                timeout: 3m
                input:
                  brief: steps.order.brief
                  seed: input.options.seed
                  budget_usd: input.options.?budget_usd.orValue(null)
                  printer: *printer
                  base: null
              - id: prompt_build
                when: *is_due
                action: prompt.build
                timeout: 5m
                input:
                  brief: &brief steps.generation_plan.?translated_brief.orValue(steps.order.brief)
                  released: &released steps.order.safety.?held.orValue([])
                  plan: steps.generation_plan
                  findings: steps.pre_evaluation.?findings.orValue([])
                  rewrite: false
                  plain: false
              - id: pre_evaluation
                when: *is_due
                action: evaluator.check_prompt
                timeout: 3m
                input:
                  brief: *brief
                  plan: steps.generation_plan
                  prompt: steps.prompt_build
                  released: *released
                  tags: steps.order.safety.categories
                  policy_only: false
                loop: { back_to: prompt_build, when: '!output.approved', limit: 1, at_limit: ignore }
              - id: execute_generation
                when: *is_due
                action: assembly.generate
                status: GENERATING
                timeout: 10m
                input:
                  plan: steps.generation_plan
                  prompt: steps.prompt_build
                  edit: null
                  base: null
                  findings: steps.post_evaluation.?findings.orValue([])
                  words: steps.order.brief.words
              - id: post_evaluation
                when: *is_due
                action: evaluator.check_result
                status: GENERATING
                timeout: 5m
                input:
                  brief: *brief
                  generation: steps.execute_generation
                  best: steps.post_evaluation.?best.orValue(null)
                  released: steps.pre_evaluation.?held.orValue([])
                  tags: steps.pre_evaluation.safety_tags
                  unverified: steps.order.safety.unverified
                loop: { back_to: execute_generation, when: output.should_retry, limit: 2, at_limit: ignore }
              - id: kept
                when: *is_due
                action: assembly.keep_order
                status: GENERATING
                input:
                  plan: steps.plan.id
                  index: index
                  generation: steps.post_evaluation.best.generation
                  safety: steps.order.safety
                  approved: steps.pre_evaluation.approved && steps.post_evaluation.approved
                  warnings: >-
                    steps.generation_plan.?translated_brief.orValue(steps.order.brief).warnings
                    + steps.generation_plan.warnings + steps.prompt_build.warnings + steps.pre_evaluation.warnings
                    + steps.post_evaluation.best.generation.warnings + steps.post_evaluation.warnings
          - *pages
          - *report
          - *confirmation
          - *sharpen
          - *prints
          - *archive
