# Model ids, capabilities and prices. A job keeps the table that it started with.

image_models:
  builtin/composer:
    price_usd: 0
    takes: [seed, reference, transparency]
    sizes: { multiple_of: 1, min_edge: 64, max_edge: 4096 }

# The models to try for each kind of request, best first; the rest are its fallbacks.
# Only the composer is listed here, so that nothing is paid for until you name another model.
# CAIRN_IMAGE_MODEL replaces all four lists with one model.
scenarios:
  art: [builtin/composer]
  art_with_reference: [builtin/composer]
  photo: [builtin/composer]
  photo_with_reference: [builtin/composer]
