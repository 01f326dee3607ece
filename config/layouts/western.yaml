label: Western
description: Saloon letters, stars and worn ink
palettes: [western]
weight: 0
occasions: { western: 7, outdoors: 0.5 }
likes: { long_words: -1.5, wide: -1 }
split: last
worn: true
beside: false
stack:
  - { text: intro, font: roboto-slab, letter: 5, tracking: 0.2 }
  - { text: lead, font: rye, letter: 15, form: arch, curve: 80, width: 94, tracking: 0.06 }
  - { art: stencil, height: 48, width: 64, color: accent, crop: oval, stars: true, otherwise: stars }
  - { text: headline, font: rye, letter: 25 }
  - { text: year, font: rye, letter: 8, tracking: 0.14, trim: rules }
  - { text: subline, font: roboto-slab, letter: 5.6, width: 86, tracking: 0.16, trim: rules, gap: 5 }
  - { text: detail, font: roboto-slab, letter: 5.2, width: 86, tracking: 0.16, trim: rules, gap: 5 }
