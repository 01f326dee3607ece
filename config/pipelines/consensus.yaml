# yaml-language-server: $schema=../pipeline.schema.json
# docs/planning.md describes this pipeline, and docs/pipelines.md the language.

shared:
  limits: &limits
    timeout_seconds: input.options.timeout_seconds
    max_output_tokens: input.options.max_output_tokens
  stages:
    - &understander
      <<: *limits
      name: "'understander'"
      backend: input.options.backends.?understander.orValue(input.options.backends.?default.orValue(null))
    - &bold
      <<: *limits
      name: "'bold'"
      backend: input.options.backends.?bold.orValue(input.options.backends.?default.orValue(null))
    - &critique
      <<: *limits
      name: "'critique'"
      backend: input.options.backends.?critique.orValue(input.options.backends.?default.orValue(null))
    - &reducer
      <<: *limits
      name: "'reducer'"
      backend: input.options.backends.?reducer.orValue(input.options.backends.?default.orValue(null))
    - &consensus
      <<: *limits
      name: "'consensus'"
      backend: input.options.backends.?consensus.orValue(input.options.backends.?default.orValue(null))
  prompts:
    - &understander_prompt
      path: "'prompts/consensus/understander.md'"
      upload: input.context.?understander_prompt.orValue(null)
    - &bold_prompt
      path: "'prompts/consensus/bold.md'"
      upload: input.context.?bold_prompt.orValue(null)
    - &critique_prompt
      path: "'prompts/consensus/critique.md'"
      upload: input.context.?critique_prompt.orValue(null)
    - &reducer_prompt
      path: "'prompts/consensus/reducer.md'"
      upload: input.context.?reducer_prompt.orValue(null)
    - &consensus_prompt
      path: "'prompts/consensus/consensus.md'"
      upload: input.context.?consensus_prompt.orValue(null)
      template: true
    - &guideline
      path: "'prompts/consensus/guideline.md'"
      upload: input.context.?guideline_prompt.orValue(null)
  # Each artifact joins the result as soon as it exists, so a failure loses none.
  keep: &keep
    artifacts: result.?artifacts.orValue([]) + [output.artifact]
  render: &render
    action: prompt.render_stage
    todo: false
    result: *keep
  material: &material
    prefix: steps.understander_input.prefix
    project: steps.project.?snapshot.orValue(null)
    files: &files steps.project.?files.orValue(null)
    request: { message: input.message, edits: input.edits, plan: input.base.?plan_document.orValue(null) }
  tools: &tools
    files: *files
    lookups: { turns: input.options.lookup_turns, usd: input.options.lookup_usd }
  answer: &answer
    action: genplan.answer_prompt
    timeout: 61m # A backstop: options.timeout_seconds ends a stage first.
    summary: { model: output.model, artifact: output.artifact }
    result: *keep
  # What a model writes is checked before the next one reads it. An operator's release lasts for the job.
  check: &check { action: safety.gate_replies, todo: false, timeout: 10m }
  released: &released >-
    steps.safety_check.?held.orValue([]) + steps.understander_check.?held.orValue([])
    + steps.bold_check.?held.orValue([]) + steps.reviews_check.?held.orValue([])

pipelines:
  consensus:
    description: Plans a feature by setting a bold proposal against a critic and a reducer.
    max_message_length: 200000
    uses: [models.yaml, safety.yaml, prompts/intent.md, prompts/consensus/]
    context:
      project:
        description: The project, as an archive (zip, tar or tgz) or as a snapshot in text.
        type: string
        format: artifact
        archive: true
      project_files:
        description: Beside a snapshot, an archive in which the stages can look things up.
        type: string
        format: artifact
        archive: true
      understander_prompt: &prompt_upload
        description: An uploaded Markdown file, in place of the configured prompt.
        type: string
        format: artifact
      bold_prompt: *prompt_upload
      critique_prompt: *prompt_upload
      reducer_prompt: *prompt_upload
      consensus_prompt: *prompt_upload
      guideline_prompt: *prompt_upload
    options:
      parallel: { description: False runs the critique and then the reducer., type: boolean, default: true }
      prefix:
        description: The start of the artifacts' names. By default the time, as YYYYMMDD-HHMMSS in UTC.
        type: string
        pattern: '^[^/\\:*?"<>|\x00-\x1f]{1,100}$'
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
          understander: *backend
          bold: *backend
          critique: *backend
          reducer: *backend
          consensus: *backend
      lookup_turns:
        description: How often a stage may ask to list, search or read the project before it writes.
        type: integer
        minimum: 0
        maximum: 10
        default: 4
      lookup_usd:
        { description: What one stage may spend on those turns., type: number, minimum: 0, default: 0.75 }
      timeout_seconds: { description: For each stage., type: number, minimum: 1, maximum: 3600, default: 900 }
      max_output_tokens:
        { description: For each stage., type: integer, minimum: 100, maximum: 200000, default: 8000 }
    preflight:
      action: genplan.check_stages
      input:
        request: input.message
        stages: [*understander, *bold, *critique, *reducer, *consensus]
        prompts:
          [
            *understander_prompt,
            *bold_prompt,
            *critique_prompt,
            *reducer_prompt,
            *consensus_prompt,
            *guideline,
          ]

    methods:
      five_stages:
        steps:
          - id: project
            when: has(input.context.project) || has(input.context.project_files)
            action: prompt.open_project
            todo: false
            timeout: 5m
            input:
              uploads: [input.context.?project.orValue(null), input.context.?project_files.orValue(null)]
              request: input.message

          - id: safety_check
            description: Check the request for safety
            action: safety.gate
            input:
              texts: '[input.message] + input.edits'
              documents: >-
                input.context.filter(field, !field.startsWith('project')).map(field, input.context[field])
                + [steps.project.?snapshot.orValue(null)]
              purpose: "'text'"
            result: { safety: { tags: output.categories } }

          - <<: *render
            id: understander_input
            input:
              <<: *material
              stage: "'understander'"
              prefix: input.options.?prefix.orValue(null)
              prompt: *understander_prompt
              excerpts: true
          - <<: *answer
            id: understander
            description: Understand the request and the project
            input:
              <<: *tools
              stage: *understander
              prompt: steps.understander_input.artifact
              name: steps.understander_input.prefix + '-understander-output.md'
          - <<: *check
            id: understander_check
            input: { documents: [steps.understander.artifact], released: *released }

          - <<: *render
            id: bold_input
            input:
              <<: *material
              stage: "'bold'"
              prompt: *bold_prompt
              guideline: *guideline
              previous: steps.understander.artifact
              excerpts: true
          - <<: *answer
            id: bold
            description: Propose a bold solution
            input:
              <<: *tools
              stage: *bold
              prompt: steps.bold_input.artifact
              name: steps.understander_input.prefix + '-bold-output.md'
          - <<: *check
            id: bold_check
            input: { documents: [steps.bold.artifact], released: *released }

          - <<: *render
            id: critique_input
            input:
              <<: *material
              stage: "'critique'"
              prompt: *critique_prompt
              guideline: *guideline
              previous: steps.bold.artifact
          - <<: *render
            id: reducer_input
            input:
              <<: *material
              stage: "'reducer'"
              prompt: *reducer_prompt
              guideline: *guideline
              previous: steps.bold.artifact
          - in_order: '!input.options.parallel'
            parallel:
              - <<: *answer
                id: critique
                description: Criticise the proposal
                input:
                  <<: *tools
                  stage: *critique
                  prompt: steps.critique_input.artifact
                  name: steps.understander_input.prefix + '-critique-output.md'
              - <<: *answer
                id: reducer
                description: Reduce the proposal
                input:
                  <<: *tools
                  stage: *reducer
                  prompt: steps.reducer_input.artifact
                  name: steps.understander_input.prefix + '-reducer-output.md'
          - <<: *check
            id: reviews_check
            input: { documents: [steps.critique.artifact, steps.reducer.artifact], released: *released }

          - <<: *render
            id: consensus_input
            input:
              <<: *material
              stage: "'consensus'"
              prompt: *consensus_prompt
              reports:
                - { title: "'Bold proposal'", document: steps.bold.artifact }
                - { title: "'Critique'", document: steps.critique.artifact }
                - { title: "'Reduced proposal'", document: steps.reducer.artifact }
          - <<: *answer
            id: consensus
            description: Write the consensus plan
            input:
              <<: *tools
              stage: *consensus
              prompt: steps.consensus_input.artifact
              name: steps.understander_input.prefix + '-consensus-output.md'
              role: "'plan'"
            result:
              artifacts: '[output.artifact] + result.artifacts'
              plan_document: output.artifact
              prefix: steps.understander_input.prefix
          - <<: *check
            id: consensus_check
            input: { documents: [steps.consensus.artifact], released: *released }

          - id: references
            description: Check the plan's paths and symbols
            when: steps.project.?files.orValue(null) != null
            action: evaluator.check_references
            summary: { unknown: output.unknown }
            input: { plan: steps.consensus.artifact, files: *files, request: '[input.message] + input.edits' }
            result:
              artifacts: '[output.document] + result.artifacts.filter(it, it.name != output.document.name)'
              unknown_references: output.unknown
              warnings: output.warnings
