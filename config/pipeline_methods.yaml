# The pipelines that the planner runs. docs/pipelines.md describes the language.
# Values under `input`, `when`, `result` and `data` are CEL expressions.

pipelines:
  image:
    description: Turns a conversation into a print-ready design.
    dialogue: design
    max_message_length: 10000
    max_questions: 3
    uses:
      [catalog.yaml, generation.yaml, references.yaml, gates.yaml, safety.yaml, models.yaml, prompts/image/]
    # The two gates share these rounds.
    loop_limits: { quality: 3 }
    context:
      subject: { description: 'What to draw, or "none".', type: [string, array, 'null'] }
      product_type: { description: A product of the catalogue., type: [string, 'null'] }
      style: { description: 'A style of the catalogue, or your own words.', type: [string, 'null'] }
      dimensions:
        { description: '"16:9", "1920x1080", or a width and a height.', type: [string, object, 'null'] }
      character: { description: A character of the catalogue., type: [string, 'null'] }
      mood: { type: [string, 'null'] }
      colors: { description: 'Colour names or #rrggbb.', type: [string, array, 'null'] }
      background: { description: 'A colour, or "transparent".', type: [string, 'null'] }
      reference_image: { description: The id of an uploaded picture., type: [string, 'null'] }
      more_references:
        {
          description: 'The ids of up to 15 further pictures, for a model that takes several.',
          type: [array, 'null'],
        }
      text_content: { description: 'Lettering, exactly as it is to appear.', type: [string, array, 'null'] }
      picture: { description: 'The id of an uploaded logo or photo, to be printed.', type: [string, 'null'] }
      layout: { description: The id of a layout., type: [string, 'null'] }
      font: { description: 'A font, or a kind such as "script".', type: [string, 'null'] }
      capitals: { description: Whether to set the lettering in capitals., type: [boolean, string, 'null'] }
      inks:
        { description: 'How many flat colours may be printed, from 1 to 12.', type: [number, string, 'null'] }
      garment_color: { description: 'The colour of the cloth, as a name or #rrggbb.', type: [string, 'null'] }
      placement:
        {
          description: 'front, back, left_chest or sleeve, or several of them.',
          type: [string, array, 'null'],
        }
      complexity: { description: 'simple, standard or complex.', type: [string, 'null'] }
    options:
      printer: { description: 'The id of a printer profile, such as printful or screen_print.', type: string }
      also_on:
        {
          description: 'Other products to lay the design out for, as a set.',
          type: array,
          items: { type: string },
        }
      rewrite_prompt:
        { description: Whether a language model may reword the prompt., type: boolean, default: true }

    methods:
      quick_generation:
        description: A draft, with defaults in place of questions and no second rounds.
        when: input.brief.requirements.complexity == 'simple' && !input.?revises.orValue(false)
        steps:
          - &context_check
            id: context_check
            description: Check that there is something to draw
            action: prompt.check_context
            asks: true
            timeout: &with_models 3m # Room for the longest role_timeouts that models.yaml may set.
            input: { brief: input.brief }
            checkpoints:
              asked:
                - { event: planner_v2.context.check, data: { is_sufficient: false } }
              complete:
                - { event: planner_v2.context.check, data: { is_sufficient: true } }
                - event: planner_v2.context.evaluated
                  when: input.brief.edit != null
                  data: { changed: input.brief.edit.changed }

          - &safety_check
            id: safety_check
            description: Check the request for safety
            action: safety.gate
            timeout: *with_models
            input:
              texts: input.brief.words
              lettering: input.brief.requirements.text_content
              images: >-
                [input.brief.requirements.reference_image, input.brief.requirements.?picture.orValue(null)]
                + input.brief.requirements.?more_references.orValue([])
            checkpoints:
              blocked: [{ event: planner_v2.safety.blocked, severity: warning }]

          - &generation_plan
            id: generation_plan
            description: Choose the flow, the model and its parameters
            action: genplan.plan_generation
            timeout: *with_models
            summary:
              { complexity: output.complexity, flow: output.genflow.flow_name, model_id: output.model_id }
            input:
              brief: input.brief
              seed: input.options.seed
              budget_usd: input.options.?budget_usd.orValue(null)
              printer: &printer input.options.?printer.orValue(null)
              also_on: &also_on input.options.?also_on.orValue([])
              base: input.base.?generation.orValue(null)
            checkpoints:
              start: [{ event: planner_v2.delegate.genplan }]

          - &prompt_build
            id: prompt_build
            description: Write the prompt
            action: prompt.build
            timeout: &with_two_models 5m
            summary: { prompt: output.prompt, negative_prompt: output.negative_prompt }
            input: &prompt_input
              brief: &read_brief steps.generation_plan.?translated_brief.orValue(input.brief)
              released: steps.safety_check.?held.orValue([])
              plan: steps.generation_plan
              findings: steps.pre_evaluation.?findings.orValue([])
              rewrite: false
              plain: true
            checkpoints:
              start:
                - { event: planner_v2.delegate.react_prompt }
                - { event: planner_v2.fix_plan.start, when: round > 0, data: { reason: "'prompt_rejected'" } }
              complete:
                - event: planner_v2.model.selected
                  when: input.brief.edit != null
                  data: { model_id: steps.generation_plan.model_id }
                - event: planner_v2.assembly_request.created
                  when: input.brief.edit != null
                  data: { flow_type: steps.generation_plan.genflow.flow_type }

          - &pre_evaluation
            id: pre_evaluation
            description: Check the prompt
            action: evaluator.check_prompt
            timeout: *with_models
            summary:
              &gate_summary { approved: output.approved, score: output.score, checked_by: output.checked_by }
            input: &prompt_gate_input
              brief: *read_brief
              plan: steps.generation_plan
              prompt: steps.prompt_build
              released: steps.safety_check.?held.orValue([])
              tags: steps.safety_check.categories
              policy_only: true
            checkpoints:
              start: [{ event: planner_v2.delegate.evaluator, data: { phase: "'create_plan'" } }]

          - &execute_generation
            id: execute_generation
            description: Make the picture
            action: assembly.generate
            summary: { model_id: output.model_id } # The picture itself is shown only once it has passed the gate.
            status: GENERATING
            timeout: 10m
            max_retries: 1
            input:
              plan: steps.generation_plan
              prompt: steps.prompt_build
              edit: input.brief.edit
              base: input.base.?generation.orValue(null)
              findings: steps.post_evaluation.?findings.orValue([])
              words: input.brief.words
              operations: input.?operations.orValue([])
              variant: input.?variant.orValue(null)
            checkpoints:
              start:
                [{ event: planner_v2.generation.start, data: { model_id: steps.generation_plan.model_id } }]
              complete: [{ event: planner_v2.generation.complete, data: { model_id: output.model_id } }]

          - &post_evaluation
            id: post_evaluation
            description: Check the picture
            action: evaluator.check_result
            timeout: *with_two_models
            summary: *gate_summary
            status: GENERATING
            input:
              brief: *read_brief
              generation: steps.execute_generation
              best: steps.post_evaluation.?best.orValue(null)
              released: steps.pre_evaluation.?held.orValue([])
              tags: steps.pre_evaluation.safety_tags
              unverified: steps.safety_check.unverified
            checkpoints:
              start: [{ event: planner_v2.delegate.evaluator, data: { phase: "'execute'" } }]

          - &confirmation
            id: confirmation
            confirm:
              message: >-
                (steps.pre_evaluation.approved && steps.post_evaluation.approved
                ? 'Here is your design.' : 'This is my best attempt, but it did not pass every check.')
                + (size(input.brief.requirements.text_content) == 0 ? ''
                : ' It will print “' + input.brief.requirements.text_content.join('”, “') + '”.')
                + (size(input.?unsure.orValue([])) == 0 ? '' : ' I had to guess at the words, so please check them.')
                + ' Confirm it for the print file, or tell me what to change.'
              result:
                artifacts: steps.post_evaluation.best.generation.artifacts
                approved: steps.pre_evaluation.approved && steps.post_evaluation.approved
                safety:
                  tags: steps.post_evaluation.safety_tags
                warnings: >-
                  steps.generation_plan.?translated_brief.orValue(input.brief).warnings
                  + steps.generation_plan.warnings + steps.prompt_build.warnings
                  + steps.pre_evaluation.warnings + steps.post_evaluation.best.generation.warnings
                  + steps.post_evaluation.warnings
                  + (steps.post_evaluation.should_retry
                  ? [{'code': 'not_approved', 'detail': 'It did not pass its checks, and the budget allows no further attempt.'}]
                  : [])
                requirements: steps.generation_plan.?translated_brief.orValue(input.brief).requirements
                design: steps.post_evaluation.best.generation.document
                alternatives: steps.post_evaluation.best.generation.alternatives
                credits: steps.post_evaluation.best.generation.credits
                translated_brief: steps.generation_plan.?translated_brief.orValue(null)
                read_by: input.?read_by.orValue(null)
                planned_by: steps.generation_plan.?planned_by.orValue('rules')
                prompt_by: steps.prompt_build.?written_by.orValue('rules')
                generation: steps.post_evaluation.best.generation
                evaluation: steps.post_evaluation.best.verdict

          - &print_export
            id: print_export
            description: Make the print files
            action: assembly.export_print
            status: GENERATING
            todo: false
            timeout: 10m
            input: { generation: steps.post_evaluation.best.generation, metadata: metadata }
            result:
              artifacts: result.artifacts + output.artifacts
              warnings: result.warnings.filter(it, !(it.detail in output.?outdated.orValue([]))) + output.warnings

      revision:
        description: Applies operations to the last result. Nothing is planned, and no picture is paid for.
        when: input.?revises.orValue(false)
        steps:
          - *safety_check
          - id: execute_generation
            description: Make the changes
            action: assembly.revise
            status: GENERATING
            timeout: 3m
            input:
              {
                base: input.base.generation,
                operations: input.operations,
                printer: *printer,
                also_on: *also_on,
              }
          - <<: *post_evaluation
            input:
              brief: input.brief
              generation: steps.execute_generation
              released: steps.safety_check.?held.orValue([])
              tags: steps.safety_check.categories
              unverified: steps.safety_check.unverified
          - id: confirmation
            confirm:
              message: >-
                (steps.post_evaluation.approved
                ? 'Here is your design.' : 'I made the change, but the design did not pass every check.')
                + (size(input.brief.requirements.text_content) == 0 ? ''
                : ' It will print “' + input.brief.requirements.text_content.join('”, “') + '”.')
                + (size(input.?unsure.orValue([])) == 0 ? '' : ' I had to guess at the words, so please check them.')
                + ' Confirm it for the print file, or tell me what to change.'
              result:
                artifacts: steps.execute_generation.artifacts
                approved: steps.post_evaluation.approved
                safety:
                  tags: steps.post_evaluation.safety_tags
                warnings: input.brief.warnings + steps.execute_generation.warnings + steps.post_evaluation.warnings
                read_by: input.?read_by.orValue(null)
                requirements: input.brief.requirements
                design: steps.execute_generation.document
                alternatives: steps.execute_generation.alternatives
                credits: steps.execute_generation.credits
                generation: steps.execute_generation
                evaluation: steps.post_evaluation.best.verdict
          - *print_export

      standard_generation:
        description: Asks what is missing, and revises until both gates pass.
        steps:
          - *context_check
          - *safety_check
          - <<: *generation_plan
            asks: true
          - <<: *prompt_build
            asks: true
            input:
              <<: *prompt_input
              rewrite: input.options.rewrite_prompt
              plain: false
          - <<: *pre_evaluation
            input:
              <<: *prompt_gate_input
              policy_only: false
            loop: { back_to: prompt_build, when: '!output.approved', limit: quality, at_limit: ignore }
          - <<: *execute_generation
            max_retries: 2
          - <<: *post_evaluation
            loop:
              back_to: execute_generation
              when: output.should_retry && budget_left_usd >= steps.generation_plan.estimated_cost_usd
              limit: quality
              at_limit: ignore
          - *confirmation
          - *print_export
