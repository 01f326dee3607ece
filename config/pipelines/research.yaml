# yaml-language-server: $schema=../pipeline.schema.json
# docs/planning.md describes this pipeline, and docs/pipelines.md the language.

shared:
  limits: &limits
    timeout_seconds: input.options.timeout_seconds
    max_output_tokens: input.options.max_output_tokens
  stages:
    - &analyst
      <<: *limits
      name: "'research_analyst'"
      backend: input.options.backends.?research_analyst.orValue(input.options.backends.?default.orValue(null))
    - &planner
      <<: *limits
      name: "'research_planner'"
      backend: input.options.backends.?research_planner.orValue(input.options.backends.?default.orValue(null))
  gate: &gate
    action: genplan.plan_gate
    input:
      stage: *planner
      goal: input.message
      mode: input.mode
      depth: input.options.?depth.orValue(null)
      thresholds:
        min_clarity: input.options.min_clarity
        min_coherence: input.options.min_coherence
        max_cost_usd: input.options.max_cost_usd
      to_run_on: 'input.options.execute ? input.context.?documents.orValue([]) : dyn(null)'
  backstop: &backstop 61m # options.timeout_seconds ends a stage first.
  # What a model writes is checked before the next one reads it. An operator's release lasts for the job.
  check: &check { action: safety.gate_replies, todo: false, timeout: 10m }
  released: &released >-
    steps.safety_check.?held.orValue([]) + steps.analysis_check.?held.orValue([])
    + steps.answer_check.?held.orValue([])
  safety: &safety
    texts: '[input.message] + input.edits'
    documents: &documents input.context.?documents.orValue([])
    purpose: "'text'"

  # Carrying a plan out. Both methods end with these steps, once their result has the plan and the gate's price.
  run:
    - &queries
      id: queries
      description: Work out what to search for
      when: &running input.options.execute || input.?run.orValue(false)
      action: genplan.write_queries
      timeout: *backstop
      summary: { queries: output.queries }
      input:
        stage: *planner
        prompt: "'prompts/research/queries.md'"
        plan: &plan result.research_data
        documents: *documents
        usd: 'result.gate.cost_usd == null ? 0.0 : result.gate.cost_usd'
      result: &warned { warnings: result.warnings + output.warnings }
    - &queries_check
      <<: *check
      id: queries_check
      when: *running
      input:
        texts: steps.queries.queries
        released: &run_released steps.safety_check.?held.orValue([])
    - &searches
      id: searches
      description: Search
      when: *running
      summary: {}
      each: { in: steps.queries.queries, as: query, at_once: 2, keep: steps.search.results }
      steps: [{ id: search, action: prompt.search_web, input: { query: query } }]
    - &candidates
      id: candidates
      when: *running
      action: prompt.pick_sources
      todo: false
      input: { plan: *plan, documents: *documents, found: steps.searches.items }
    - &sources
      id: sources
      description: Fetch and store the sources
      when: *running
      summary: {}
      each: { in: steps.candidates.candidates, as: candidate, at_once: 6, keep: steps.store.source }
      steps: [{ id: store, action: prompt.store_source, timeout: 5m, input: { candidate: candidate } }]
    - &reading
      id: reading
      when: *running
      action: genplan.share_reading
      todo: false
      input: { stage: *planner, stored: steps.sources.items, usd: steps.queries.left_usd }
      result: *warned
    - &notes
      id: notes
      description: Take notes
      when: *running
      summary: {}
      each: { in: steps.reading.shares, as: share, keep: steps.read }
      steps:
        - id: read
          action: genplan.take_notes
          timeout: 1d # options.timeout_seconds bounds each source.
          input:
            stage: *planner
            prompt: "'prompts/research/notes.md'"
            plan: *plan
            sources: share.sources
            usd: share.usd
    - &notes_check
      <<: *check
      id: notes_check
      when: *running
      input:
        documents: &noted steps.notes.items.map(it, it.notes)
        released: *run_released
    - &draft
      id: draft
      description: Write the report
      when: *running
      action: genplan.draft_report
      timeout: *backstop
      summary: {}
      input:
        stage: *planner
        prompt: "'prompts/research/report.md'"
        plan: *plan
        sources: steps.reading.sources
        notes: *noted
        usd: steps.queries.left_usd
        spent_usd: steps.notes.items.map(it, it.spent_usd)
      result: *warned
    - &draft_check
      <<: *check
      id: draft_check
      when: steps.draft.?draft.orValue(null) != null
      input:
        documents: [steps.draft.draft]
        released: steps.safety_check.?held.orValue([]) + steps.notes_check.?held.orValue([])
    - &report
      id: report
      description: Check its citations and quotations
      when: *running
      action: assembly.write_research_report
      timeout: 5m
      summary: { report: output.report }
      input: { plan: *plan, sources: steps.reading.sources, notes: *noted, draft: steps.draft.draft }
      result:
        <<: *warned
        artifacts: '[output.document] + result.artifacts + [output.notes] + steps.reading.sources.map(it, it.document)'
        report: output.report

pipelines:
  research:
    description: Turns a goal into a research plan, asks first when the goal is unclear or costly, and can carry the plan out.
    max_message_length: 200000
    max_questions: 4
    uses: [models.yaml, safety.yaml, prompts/intent.md, prompts/research/]
    context:
      project:
        description: The project, as an archive (zip, tar or tgz) or as a snapshot in text.
        type: string
        format: artifact
        archive: true
      documents:
        description: Uploaded texts, which are read as sources when the plan is carried out.
        type: array
        maxItems: 30
        items: { type: string, format: artifact }
    options:
      execute: { description: 'Carries the plan out, and writes a report.', type: boolean, default: false }
      depth:
        {
          description: 'By default what the goal asks for, else moderate.',
          type: string,
          enum: [surface, moderate, deep],
        }
      min_clarity: { type: number, minimum: 0, maximum: 1, default: 0.6, limit: false }
      min_coherence: { type: number, minimum: 0, maximum: 1, default: 0.5, limit: false }
      max_cost_usd:
        {
          description: Research that would cost more is asked about first.,
          type: number,
          minimum: 0,
          default: 5,
        }
      backends:
        description: A model for each stage, as provider/model or [provider, model].
        type: object
        default: {}
        additionalProperties: false
        properties:
          default: &backend
            anyOf:
              [
                { type: string, minLength: 1 },
                { type: array, items: { type: string }, minItems: 2, maxItems: 2 },
              ]
          research_analyst: *backend
          research_planner: *backend
      timeout_seconds: { description: For each stage., type: number, minimum: 1, maximum: 3600, default: 900 }
      max_output_tokens:
        { description: For each stage., type: integer, minimum: 100, maximum: 200000, default: 4000 }
    preflight: *gate
    runnable: has(result.research_data) && !has(result.report)

    methods:
      run_a_finished_plan:
        when: input.?run.orValue(false)
        steps:
          - id: safety_check
            description: Check the goal for safety
            action: safety.gate
            input: *safety
            result:
              safety: { tags: output.categories }
              gate: input.base.gate
              planned_by: input.base.planned_by
              plan: input.base.plan
              research_data: input.base.research_data
              artifacts: input.base.artifacts
              warnings: []
          - *queries
          - *queries_check
          - *searches
          - *candidates
          - *sources
          - *reading
          - *notes
          - *notes_check
          - *draft
          - *draft_check
          - *report

      gate_and_plan:
        steps:
          - id: project
            when: has(input.context.project)
            action: prompt.open_project
            todo: false
            timeout: 5m
            input:
              uploads: [input.context.project]
              request: input.message

          - id: safety_check
            description: Check the goal for safety
            action: safety.gate
            input:
              <<: *safety
              documents: input.context.?documents.orValue([]) + [steps.project.?snapshot.orValue(null)]
            result: { safety: { tags: output.categories } }

          - <<: *gate
            id: plan_gate
            description: Decide whether to ask first
            summary: { gate: output.gate }
            result: { gate: output.gate, warnings: output.warnings }

          # A refinement builds on the earlier plan's transcript, and asks nothing again.
          - id: analysis
            description: Find what the goal leaves open
            when: size(input.edits) == 0
            action: prompt.analyse_goal
            timeout: *backstop
            input:
              stage: *analyst
              prompt: "'prompts/research/analysis.md'"
              goal: input.message
              gate: steps.plan_gate.gate
              depth_given: input.options.?depth.hasValue()
            result: { warnings: result.warnings + output.warnings }
          - <<: *check
            id: analysis_check
            when: steps.analysis.?checked_by.orValue('rules') != 'rules'
            input:
              texts: >-
                steps.analysis.assumptions
                + steps.analysis.questions.map(it, it.content + ' ' + it.options.map(option, option.label).join('. '))
              released: *released

          - id: questions
            description: Ask what is open
            when: steps.plan_gate.gate.mode == 'plan' && steps.analysis != null
            ask: steps.analysis.questions

          - id: answer_check
            description: Check the answers for safety
            when: size(answers) > 0
            action: safety.gate
            todo: false
            input:
              texts: '[input.message] + input.edits + answers.map(it, it.answer)'
              released: *released
              purpose: "'text'"

          - id: plan
            description: Plan the research
            action: genplan.plan_research
            timeout: *backstop
            input:
              stage: *planner
              prompt: "'prompts/research/plan.md'"
              goal: input.message
              depth: input.options.?depth.orValue(null)
              transcript: steps.questions.?answers.orValue([])
              assumptions: 'steps.questions == null ? steps.analysis.?assumptions.orValue([]) : []'
              project: steps.project.?snapshot.orValue(null)
              previous: input.base.?research_data.orValue(null)
              edits: input.edits
            result: { planned_by: output.planned_by, warnings: result.warnings + output.warnings }
          - <<: *check
            id: plan_check
            when: steps.plan.planned_by != 'rules'
            input: { documents: [steps.plan.plan], released: *released }

          - id: documents
            description: Validate the plan and write it out
            action: assembly.write_research_plan
            summary: { document: output.document }
            input: { plan: steps.plan.plan }
            result:
              {
                artifacts: [output.document, steps.plan.plan],
                plan: output.plan,
                research_data: steps.plan.plan,
              }

          - *queries
          - *queries_check
          - *searches
          - *candidates
          - *sources
          - *reading
          - *notes
          - *notes_check
          - *draft
          - *draft_check
          - *report
