# Model ids, capabilities and prices; docs/providers.md describes the fields. A job keeps the table that it
# started with. Budgets rest on these prices, which no invoice has confirmed: check them before you rely on them.
# `provider/*` covers a provider's other models, at a cautious price.

image_models:
  builtin/composer:
    price_usd: 0
    takes: [seed, reference, transparency]
    sizes: { multiple_of: 1, min_edge: 64, max_edge: 4096 }

  openai/gpt-image-2.6-flare: &gpt_image
    price_usd: 0.06
    token_prices_usd: { text_in: 5, image_in: 8, image_out: 30 }
    takes: [reference]
    sizes:
      {
        multiple_of: 16,
        min_edge: 256,
        max_edge: 3840,
        min_pixels: 655360,
        max_pixels: 8294400,
        max_ratio: 3,
      }
    provider_params: { quality: medium }
  openai/gpt-image-2.6-sunburst:
    <<: *gpt_image
    price_usd: 0.22
    provider_params: { quality: high }
  openai/*:
    price_usd: 0.25
    takes: [reference]
    sizes: [{ width: 1024, height: 1024 }, { width: 1536, height: 1024 }, { width: 1024, height: 1536 }]

  # Taken to be your own server. For a paid one, give the model an entry with its price.
  compatible/*:
    price_usd: 0
    takes: [reference]
    sizes: { multiple_of: 64, min_edge: 256, max_edge: 2048 }

  replicate/black-forest-labs/flux-schnell:
    price_usd: 0.003
    takes: [seed]
    sizes:
      - { width: 1024, height: 1024 }
      - { width: 1152, height: 896 }
      - { width: 896, height: 1152 }
      - { width: 1216, height: 832 }
      - { width: 832, height: 1216 }
      - { width: 1344, height: 768 }
      - { width: 768, height: 1344 }
      - { width: 1536, height: 640 }
      - { width: 640, height: 1536 }
    provider_params:
      output_format: png
      aspect_ratios:
        1024x1024: '1:1'
        1152x896: '4:3'
        896x1152: '3:4'
        1216x832: '3:2'
        832x1216: '2:3'
        1344x768: '16:9'
        768x1344: '9:16'
        1536x640: '21:9'
        640x1536: '9:21'
  replicate/*:
    price_usd: 0.05
    takes: [negative_prompt, seed, steps, guidance, reference]
    sizes: { multiple_of: 64, min_edge: 256, max_edge: 1536 }

  runware/runware:101@1: # FLUX.1 dev
    price_usd: 0.0038
    takes: [seed, steps, reference]
    sizes: &runware_sizes { multiple_of: 64, min_edge: 128, max_edge: 2048 }
  runware/runware:400@1: # FLUX.2 dev
    price_usd: 0.0077
    takes: [seed, steps]
    sizes: *runware_sizes
  runware/*:
    price_usd: 0.02
    takes: [negative_prompt, seed, steps, guidance, reference]
    sizes: *runware_sizes

  # The model's name is the checkpoint's file name. A lost job costs only time, so it is run again.
  comfyui/*:
    price_usd: 0
    takes: [negative_prompt, seed, steps, guidance, reference]
    sizes: { multiple_of: 8, min_edge: 256, max_edge: 2048 }
    on_unknown: retry

# The models to try for each kind of request, best first; the rest are its fallbacks.
# Only the composer is listed here, so that nothing is paid for until you name another model.
# CAIRN_IMAGE_MODEL replaces all four lists with one model.
scenarios:
  art: [builtin/composer]
  art_with_reference: [builtin/composer]
  photo: [builtin/composer]
  photo_with_reference: [builtin/composer]

# USD per million tokens. Give the models that you use their own entries, with their real prices.
language_models:
  openai/*: { input_usd: 5, output_usd: 30, vision: true, thinking_tokens: 4000 }
  anthropic/*: { input_usd: 5, output_usd: 25, vision: true }
  google/*: { input_usd: 4, output_usd: 18, vision: true, thinking_tokens: 4000 }
  compatible/*: { input_usd: 0, output_usd: 0 }
  # The coding-agent programs. claude reports its own cost, which then stands.
  claude/*: { input_usd: 5, output_usd: 25 }
  codex/*: { input_usd: 5, output_usd: 30 }

# A language model for one role, in place of CAIRN_LLM. Null keeps that role to the rules.
roles: {}

# Seconds, up to 120, for all that a role asks in one step. docs/language-models.md says what follows.
role_timeouts:
  { reader: 30, question: 10, genplan: 30, prompt: 30, evaluator: 60, safety: 30, moderation: 15 }

# How many calls one process may have open at a provider. Others wait their turn.
concurrency:
  { openai: 32, anthropic: 32, google: 32, compatible: 32, replicate: 32, runware: 32, comfyui: 32 }
