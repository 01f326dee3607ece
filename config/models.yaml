# Model ids, capabilities and prices; docs/providers.md and docs/language-models.md describe the fields.
# A job keeps the table that it started with.
# Budgets rest on these prices, which no invoice has confirmed: check them before you rely on them.
# `provider/*` covers a provider's other models, at a cautious price.

image_models:
  builtin/composer:
    price_usd: 0
    takes: [seed, reference, transparency]
    sizes: { multiple_of: 1, min_edge: 64, max_edge: 4096 }

  # Tokens grow with the pixels. price_usd is what is reserved; the cost follows from the tokens that are reported.
  openai/gpt-image-2.6-flare: &gpt_image
    price_usd: 0.06
    priced_pixels: 1572864
    token_prices_usd: { text_in: 5, image_in: 8, image_out: 30 }
    takes: [reference, transparency]
    max_references: 16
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
  openai/gpt-image-2.6-sunburst: &gpt_image_high
    <<: *gpt_image
    price_usd: 0.22
    provider_params: { quality: high }
  openai/gpt-image-2.5-flare: *gpt_image
  openai/gpt-image-2.5-sunburst: *gpt_image_high
  openai/gpt-image-2:
    <<: *gpt_image_high
    takes: [reference]
  openai/*:
    price_usd: 0.25
    takes: [reference]
    max_references: 16
    sizes: [{ width: 1024, height: 1024 }, { width: 1536, height: 1024 }, { width: 1024, height: 1536 }]

  # Free on your own machine or network. For a paid server, give the model an entry with its price.
  compatible/*:
    price_usd: 0
    if_hosted: { price_usd: 0.25 }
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
    priced_pixels: 1048576
    takes: [seed, steps, reference]
    sizes: &runware_sizes { multiple_of: 64, min_edge: 128, max_edge: 2048 }
  runware/runware:400@1: # FLUX.2 dev
    price_usd: 0.0077
    priced_pixels: 1048576
    takes: [seed, steps]
    sizes: *runware_sizes
  runware/*:
    price_usd: 0.02
    takes: [negative_prompt, seed, steps, guidance, reference]
    sizes: *runware_sizes
    max_print_pixels: &checkpoint_pixels 1048576 # Stable Diffusion checkpoints repeat their subject on a larger canvas.

  fal/fal-ai/recraft/v4/text-to-vector:
    price_usd: 0.08
    takes: [colors]
    sizes:
      - { width: 1024, height: 1024 }
      - { width: 896, height: 1152 }
      - { width: 1152, height: 896 }
      - { width: 896, height: 1216 }
      - { width: 1216, height: 896 }
      - { width: 832, height: 1280 }
      - { width: 1280, height: 832 }
      - { width: 768, height: 1344 }
      - { width: 1344, height: 768 }
      - { width: 768, height: 1536 }
      - { width: 1536, height: 768 }
  fal/fal-ai/ideogram/v3:
    price_usd: 0.06
    takes: [negative_prompt, seed, colors]
    sizes:
      - { width: 1024, height: 1024 }
      - { width: 896, height: 1152 }
      - { width: 1152, height: 896 }
      - { width: 864, height: 1152 }
      - { width: 1152, height: 864 }
      - { width: 832, height: 1248 }
      - { width: 1248, height: 832 }
      - { width: 736, height: 1312 }
      - { width: 1312, height: 736 }
      - { width: 704, height: 1408 }
      - { width: 1408, height: 704 }
      - { width: 512, height: 1536 }
      - { width: 1536, height: 512 }
    # Its own rewording of the prompt would pass none of our gates.
    provider_params: { style: DESIGN, expand_prompt: false, input_names: { colors: color_palette } }
  fal/fal-ai/nano-banana-2: # Gemini, at 1K, 2K and 4K
    price_usd: 0.08
    takes: [seed, reference]
    max_references: 14
    sizes:
      - { width: 1024, height: 1024 }
      - { width: 896, height: 1200 }
      - { width: 1200, height: 896 }
      - { width: 848, height: 1264 }
      - { width: 1264, height: 848 }
      - { width: 768, height: 1376 }
      - { width: 1376, height: 768 }
      - { width: 1584, height: 672 }
      - { width: 2048, height: 2048, price_usd: 0.12 }
      - { width: 1792, height: 2400, price_usd: 0.12 }
      - { width: 2400, height: 1792, price_usd: 0.12 }
      - { width: 1696, height: 2528, price_usd: 0.12 }
      - { width: 2528, height: 1696, price_usd: 0.12 }
      - { width: 1536, height: 2752, price_usd: 0.12 }
      - { width: 2752, height: 1536, price_usd: 0.12 }
      - { width: 3168, height: 1344, price_usd: 0.12 }
      - { width: 4096, height: 4096, price_usd: 0.16 }
      - { width: 3584, height: 4800, price_usd: 0.16 }
      - { width: 4800, height: 3584, price_usd: 0.16 }
      - { width: 3392, height: 5056, price_usd: 0.16 }
      - { width: 5056, height: 3392, price_usd: 0.16 }
      - { width: 3072, height: 5504, price_usd: 0.16 }
      - { width: 5504, height: 3072, price_usd: 0.16 }
      - { width: 6336, height: 2688, price_usd: 0.16 }
    provider_params:
      reference_model: fal-ai/nano-banana-2/edit
      aspect_ratios: ['1:1', '3:4', '4:3', '2:3', '3:2', '9:16', '16:9', '21:9']
  fal/fal-ai/flux-2:
    price_usd: 0.012
    priced_pixels: 1000000
    takes: [seed, steps, reference]
    max_references: 4
    sizes: &fal_sizes { multiple_of: 16, min_edge: 512, max_edge: 2048 }
    provider_params: { reference_model: fal-ai/flux-2/edit }
  fal/fal-ai/flux/schnell:
    price_usd: 0.003
    priced_pixels: 1000000
    takes: [seed]
    sizes: *fal_sizes
    provider_params: { output_format: png }
  fal/*:
    price_usd: 0.05
    priced_pixels: 1048576
    takes: [seed]
    sizes: *fal_sizes

  # The model's name is the checkpoint's file name. A lost job costs only time, so it is run again.
  comfyui/*:
    price_usd: 0
    takes: [negative_prompt, seed, steps, guidance, reference]
    sizes: { multiple_of: 8, min_edge: 256, max_edge: 2048 }
    max_print_pixels: *checkpoint_pixels
    on_unknown: retry

# For upscaling_model in generation.yaml.
upscalers:
  fal/fal-ai/recraft/upscale/crisp: # It chooses the size itself, so the factor only sets what is expected.
    { price_usd: 0.004, factors: [2], max_input_pixels: 4000000 }
  runware/runware:504@1: # Real-ESRGAN
    { price_usd: 0.01, factors: [2, 4], max_input_pixels: 4194304 }
  replicate/nightmareai/real-esrgan: { price_usd: 0.01, factors: [2, 3, 4], max_input_pixels: 2073600 }
  # The name is a file in ComfyUI's upscale_models. Give one that does not enlarge four times its own entry.
  comfyui/*: { price_usd: 0, factors: [4], max_input_pixels: 2500000, on_unknown: retry }

# The models to try for each kind of request, best first; the rest are its fallbacks.
# Only the composer is listed here, so that nothing is paid for until you name another model.
# CAIRN_IMAGE_MODEL replaces all four lists with one model.
scenarios:
  art: [builtin/composer]
  art_with_reference: [builtin/composer]
  photo: [builtin/composer]
  photo_with_reference: [builtin/composer]

# USD per million tokens. Give the models that you use their own entries, with their real prices.
# Keep thinking_tokens for any model that thinks, or its replies are cut off.
language_models:
  openai/*: { input_usd: 5, output_usd: 30, vision: true, thinking_tokens: 4000 }
  anthropic/*: { input_usd: 5, output_usd: 25, vision: true, thinking_tokens: 4000 }
  google/*: { input_usd: 4, output_usd: 18, vision: true, thinking_tokens: 4000 }
  compatible/*:
    { input_usd: 0, output_usd: 0, if_hosted: { input_usd: 5, output_usd: 30 }, thinking_tokens: 4000 }
  # The coding-agent programs. run_usd is reserved for a run. claude stops there, and reports its own cost.
  claude/*: { input_usd: 5, output_usd: 25, run_usd: 1 }
  codex/*: { input_usd: 5, output_usd: 30, run_usd: 1 }

# A language model for one role, in place of CAIRN_LLM. Null keeps that role to the rules.
roles: {}

# Seconds, up to 120, for all that a role asks in one step. docs/language-models.md says what follows.
role_timeouts:
  { reader: 30, question: 10, genplan: 30, prompt: 30, evaluator: 60, safety: 30, moderation: 15 }

# How many calls one process may have open at a provider. Others wait their turn.
concurrency:
  { openai: 32, anthropic: 32, google: 32, compatible: 32, replicate: 32, runware: 32, fal: 32, comfyui: 32 }
