# The prompt gate and the result gate. docs/gates.md says what each dimension measures.
# A gate passes when the weighted score reaches the pass mark and no dimension is under the floor.
# A dimension that nothing could check leaves the sum, and is listed as unverified.

prompt:
  weights: { coverage: 25, clarity: 25, product_constraints: 20, style: 15, negative_prompt: 15 }
  pass_marks: { simple: 0.5, standard: 0.7, complex: 0.85 }
  floors: { simple: 0.5, standard: 0.6, complex: 0.7 }

result:
  weights:
    { fidelity: 25, product_readiness: 20, technical: 20, background: 15, aesthetic: 15, legibility: 5 }
  pass_marks: { simple: 0.7, standard: 0.8, complex: 0.85 }
  floors: { simple: 0.5, standard: 0.6, complex: 0.7 }

# Where a measurement of the pixels becomes a finding. Shares run from 0 to 1.
pixels:
  min_detail: 0.002 # the share of the picture where anything changes; under it, `blank`
  min_sharpness: 0.3 # 1 is a one-pixel edge; under it, `blurred`
  min_color_share: 0.003 # of the visible pixels, for each colour asked for; under it, `color_missing`
  min_clear_share: 0.05 # where the product needs transparency; under it, `not_transparent`
  max_solid_border: 0.02 # of a cut-out design's border; over it, `margins`
  max_shape_error: 0.02 # of the ratio of width to height; over it, `wrong_size`
