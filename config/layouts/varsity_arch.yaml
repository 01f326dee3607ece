label: Varsity arch
description: College letters arched over a mascot or a number
palettes: [varsity]
weight: 0.6
occasions: { sport: 5, club: 1, crew: 0.5 }
likes: { one_word: -1.5, number: 2, long_words: -2, wide: -2, paper: -1 }
embroiders: true
split: halves
beside: false
stack:
  - { text: intro, font: oswald, letter: 5.5, tracking: 0.2 }
  - { text: headline, font: graduate, letter: 19, form: arch, curve: 72, outline: accent, tracking: 0.1 }
  - { art: stencil, height: 50, width: 66, color: accent, crop: shield, stars: true, gap: 3.5 }
  - { text: number, font: graduate, letter: 42, width: 62, outline: accent, tracking: 0, gap: 3 }
  - { text: tail, font: graduate, letter: 15, width: 92, outline: accent, tracking: 0.1 }
  - { text: year, font: graduate, letter: 9, tracking: 0.16, trim: rules }
  - { text: subline, font: graduate, letter: 8, width: 86, tracking: 0.1, trim: rules }
  - { text: detail, font: oswald, letter: 5, width: 86, tracking: 0.2 }
