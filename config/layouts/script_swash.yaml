label: Script with a swash
description: A ballpark script with a tail, over capitals
palettes: [varsity]
weight: 1.2
occasions: { reunion: 3.2, sport: 2.2, business: 1.5 }
likes: { capitals: -3, other_script: -2, number: -3, name: 1.5, no_art: 0.6, long_words: -0.5, photo: -2 }
split: first
stack:
  - { art: stencil, height: 36, width: 64, color: accent, crop: circle }
  - { text: intro, font: oswald, letter: 5.5, tracking: 0.2 }
  - { text: headline, font: yellowtail, letter: 28, lines: 1, tilt: -8, shadow: accent, trim: swash, gap: 2 }
  - { text: tail, font: oswald, letter: 9, width: 80, tracking: 0.12, gap: 3 }
  - { text: year, font: oswald, letter: 7, width: 80, tracking: 0.14, color: accent, trim: rules }
  - { text: subline, font: oswald, letter: 5.6, width: 80, tracking: 0.16 }
  - { text: detail, font: oswald, letter: 5, width: 80, tracking: 0.16, trim: rules }
