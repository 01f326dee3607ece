# yaml-language-server: $schema=../pipeline.schema.json
# docs/planning.md describes this pipeline, and docs/pipelines.md the language.

shared:
  limits: &limits
    timeout_seconds: input.options.timeout_seconds
    max_output_tokens: input.options.max_output_tokens
  workers:
    - &confucius
      <<: *limits
      name: "'confucius'"
      backend: input.options.backends.?confucius.orValue(input.options.backends.?default.orValue(null))
    - &sun_tzu
      <<: *limits
      name: "'sun_tzu'"
      backend: input.options.backends.?sun_tzu.orValue(input.options.backends.?default.orValue(null))
    - &socrates
      <<: *limits
      name: "'socrates'"
      backend: input.options.backends.?socrates.orValue(input.options.backends.?default.orValue(null))
    - &plato
      <<: *limits
      name: "'plato'"
      backend: input.options.backends.?plato.orValue(input.options.backends.?default.orValue(null))
    - &athena
      <<: *limits
      name: "'athena'"
      backend: input.options.backends.?athena.orValue(input.options.backends.?default.orValue(null))
  brief: &brief
    request: input.message
    vision: input.context.?vision.orValue(null)
    memory: input.context.?memory.orValue(null)
    project: steps.project.?snapshot.orValue(null)
    files: &files steps.project.?files.orValue(null)
  # After a failed validation, the next round's workers are shown why.
  findings: &findings steps.validation.?record.orValue(null)
  backstop: &backstop 61m # options.timeout_seconds ends a worker first.
  # What a model writes is checked before the next one reads it. An operator's release lasts for the job.
  check: &check { action: safety.gate_replies, todo: false, timeout: 10m }
  released: &released >-
    steps.safety_check.?held.orValue([]) + steps.drafts_check.?held.orValue([])
    + steps.debate_check.?held.orValue([]) + steps.revision_check.?held.orValue([])
    + steps.edit_check.?held.orValue([]) + steps.synthesis_check.?held.orValue([])
    + steps.validation_check.?held.orValue([])

pipelines:
  master_plan:
    description: Two planners, a debate, a synthesis and a validator make a phased plan for the operator to approve.
    max_message_length: 200000
    uses: [models.yaml, safety.yaml, prompts/intent.md, prompts/master_plan/]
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
      vision: { description: An uploaded vision.md., type: string, format: artifact }
      memory: { description: An uploaded MEMORY.md., type: string, format: artifact }
    options:
      debate_mode:
        description: 1 skips the debate, 2 is one pass, 3 is up to three rounds with revisions.
        type: integer
        enum: [1, 2, 3]
        default: 2
      brainstorm_depth:
        {
          description: A hint to the planners.,
          type: string,
          enum: [light, standard, deep],
          default: standard,
        }
      backends:
        description: A model for each worker, as provider/model or [provider, model].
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
          confucius: *backend
          sun_tzu: *backend
          socrates: *backend
          plato: *backend
          athena: *backend
      lookup_turns:
        description: How often a planner may ask to list, search or read the project before it writes.
        type: integer
        minimum: 0
        maximum: 10
        default: 4
      lookup_usd:
        { description: What one planner may spend on those turns., type: number, minimum: 0, default: 0.75 }
      timeout_seconds:
        { description: For each worker., type: number, minimum: 1, maximum: 3600, default: 900 }
      max_output_tokens:
        { description: For each worker., type: integer, minimum: 100, maximum: 200000, default: 8000 }
    preflight:
      action: genplan.check_stages
      input:
        request: input.message
        stages: [*confucius, *sun_tzu, *socrates, *plato, *athena]
        prompts:
          - path: &confucius_prompt "'prompts/master_plan/confucius.md'"
          - path: &sun_tzu_prompt "'prompts/master_plan/sun-tzu.md'"
          - path: &socrates_prompt "'prompts/master_plan/socrates.md'"
          - path: &revision_prompt "'prompts/master_plan/revision.md'"
          - path: &plato_prompt "'prompts/master_plan/plato.md'"
          - path: &athena_prompt "'prompts/master_plan/athena.md'"
    on_failure:
      status: BLOCKED
      result: { signal: "'PLAN_BLOCKED'", reason: error.detail }
    on_stop:
      result: { signal: "'PLAN_BLOCKED'", reason: "'The job was stopped.'" }

    methods:
      coordinate:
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
              texts: [input.message]
              documents: >-
                input.context.filter(field, !field.startsWith('project')).map(field, input.context[field])
                + [steps.project.?snapshot.orValue(null)]
              purpose: "'text'"
            result: { safety: { tags: output.categories }, approved: false }

          - id: dual_plan
            parallel:
              - id: confucius
                description: Confucius drafts a plan
                action: genplan.draft_plan
                timeout: *backstop
                input: &draft_input
                  stage: *confucius
                  prompt: *confucius_prompt
                  brief: *brief
                  brainstorm_depth: input.options.brainstorm_depth
                  findings: *findings
                  lookups: { turns: input.options.lookup_turns, usd: input.options.lookup_usd }
                checkpoints:
                  start:
                    - { event: master_plan.sub_stage, data: { planning_sub_stage: "'dual_plan'" } }
                    - event: master_plan.plan_start
                      data:
                        detail: >-
                          round == 0 ? 'Confucius and Sun Tzu are planning'
                          : 'Replanning from the findings (retry ' + string(int(round)) + ' of 2)'
                  complete: [{ event: master_plan.plan_complete, data: { detail: "'Confucius has a plan'" } }]
              - id: sun_tzu
                description: Sun Tzu drafts a plan
                action: genplan.draft_plan
                timeout: *backstop
                input: { <<: *draft_input, stage: *sun_tzu, prompt: *sun_tzu_prompt }
                checkpoints:
                  complete: [{ event: master_plan.plan_complete, data: { detail: "'Sun Tzu has a plan'" } }]
          - <<: *check
            id: drafts_check
            input: { documents: [steps.confucius.plan, steps.sun_tzu.plan], released: *released }

          - id: debate
            description: Socrates sets the plans against each other
            when: input.options.debate_mode >= 2
            action: genplan.debate_plans
            timeout: *backstop
            summary:
              { disputes: output.disputes, major_disputes: output.major_disputes, record: output.record }
            input:
              stage: *socrates
              prompt: *socrates_prompt
              brief: *brief
              # The revisions of these drafts, and not those left over from before a replanning.
              plans: >-
                steps.revision.?plans.orValue([]).map(it, it.origin) == [steps.confucius.origin, steps.sun_tzu.origin]
                ? steps.revision.plans : [steps.confucius, steps.sun_tzu]
            checkpoints:
              start: [{ event: master_plan.sub_stage, data: { planning_sub_stage: "'debate'" } }]
              complete:
                - event: master_plan.debate_complete
                  data:
                    detail: >-
                      'Socrates found disputes: ' + string(int(output.disputes))
                      + ', major: ' + string(int(output.major_disputes))
          - <<: *check
            id: debate_check
            when: steps.debate != null
            input: { documents: [steps.debate.record], released: *released }
          - id: revision
            description: The planners revise their plans
            when: &revising input.options.debate_mode == 3 && steps.debate.major_disputes > 0
            action: genplan.revise_plans
            timeout: *backstop
            summary: {}
            input:
              workers:
                [
                  { stage: *confucius, prompt: *revision_prompt },
                  { stage: *sun_tzu, prompt: *revision_prompt },
                ]
              brief: *brief
              plans: steps.debate.plans
              debate: steps.debate.record
          - <<: *check
            id: revision_check
            when: *revising
            input: { documents: 'steps.revision.plans.map(it, it.plan)', released: *released }
            loop: { back_to: debate, when: true, limit: 2, at_limit: ignore }

          # Apart from the first check, so that an edit leaves the planners' and the debate's work standing.
          - id: edit_check
            description: Check the changes for safety
            when: size(input.edits) > 0
            action: safety.gate
            todo: false
            input:
              texts: '[input.message] + input.edits'
              released: *released
              purpose: "'text'"

          - id: synthesis
            description: Plato writes the master plan
            action: genplan.synthesize_plan
            timeout: *backstop
            input:
              stage: *plato
              prompt: *plato_prompt
              brief: *brief
              plans: steps.revision.?plans.orValue(steps.debate.?plans.orValue([steps.confucius, steps.sun_tzu]))
              debate: steps.debate.?record.orValue(null)
              findings: *findings
              previous: input.base.?plan_data.orValue(null)
              edits: input.edits
            result:
              warnings: >-
                steps.confucius.model != steps.sun_tzu.model ? [] : [{'code': 'same_model', 'detail':
                'Both planners ran on ' + steps.confucius.model + ', so they share its blind spots. Give each its own in backends.'}]
            checkpoints:
              start: [{ event: master_plan.sub_stage, data: { planning_sub_stage: "'synthesis'" } }]
              complete:
                - event: master_plan.synthesis_complete
                  data:
                    { detail: "'Plato wrote the master plan, phases: ' + string(int(output.phase_total))" }
          - <<: *check
            id: synthesis_check
            input: { documents: [steps.synthesis.plan], released: *released }

          - id: validation
            description: Athena validates the master plan
            action: evaluator.validate_plan
            timeout: *backstop
            input:
              {
                stage: *athena,
                prompt: *athena_prompt,
                brief: *brief,
                plan: steps.synthesis.plan,
                edits: input.edits,
              }
            checkpoints:
              start:
                - { event: master_plan.sub_stage, data: { planning_sub_stage: "'validation'" } }
                - { event: master_plan.plan_validate_start, data: { detail: "'Athena is validating'" } }
              complete:
                - event: master_plan.plan_validate_complete
                  data:
                    verdict: output.verdict
                    detail: "output.verdict + (size(output.failed) > 0 ? ': ' + output.failed.join(', ') : '')"
          - <<: *check
            id: validation_check
            input: { documents: [steps.validation.record], released: *released }
            loop: { back_to: dual_plan, when: steps.validation.verdict == 'FAIL', limit: 2, at_limit: ignore }

          - id: documents
            description: Write master-plan.md
            action: assembly.write_master_plan
            summary: { document: output.document }
            input: { plan: steps.synthesis.plan, validation: steps.validation.record }
            result:
              artifacts: [output.document, steps.synthesis.plan, steps.validation.record]
              plan_data: steps.synthesis.plan
              verdict: steps.validation.verdict
              warnings: result.warnings + output.warnings
            checkpoints:
              complete: [{ event: master_plan.sub_stage, data: { planning_sub_stage: "'review'" } }]

          - id: references
            description: Check the plan's paths and symbols
            when: steps.project.?files.orValue(null) != null
            action: evaluator.check_references
            summary: { unknown: output.unknown }
            input: { plan: steps.documents.document, files: *files, request: '[input.message] + input.edits' }
            result:
              artifacts: [output.document, steps.synthesis.plan, steps.validation.record]
              unknown_references: output.unknown
              warnings: result.warnings + output.warnings

          - id: invalid
            when: steps.validation.verdict == 'FAIL'
            end:
              status: BLOCKED
              error:
                code: plan_invalid
                detail: &invalid "'The plan still fails validation after two replannings: ' + steps.validation.failed.join(', ') + '.'"
              result: { signal: "'PLAN_BLOCKED'", reason: *invalid }

          - id: review
            confirm:
              message: steps.documents.summary + '\n\nApprove this plan, say what to change, or abort.'
              # A warning is for a person to weigh, so auto_confirm passes only a clean plan.
              result: { summary: steps.documents.summary, approved: steps.validation.verdict == 'PASS' }
              on_reject: continue
              edit_from: edit_check

          - id: aborted
            when: steps.review.decision == 'reject'
            end:
              status: BLOCKED
              error: { code: plan_aborted, detail: &aborted "'The operator aborted the plan.'" }
              result: { signal: "'PLAN_BLOCKED'", reason: *aborted }

          - id: approved
            end:
              result: { signal: "'PLAN_APPROVED'", phase_total: steps.synthesis.phase_total }
