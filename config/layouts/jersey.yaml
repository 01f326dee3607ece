label: Jersey
description: A name over a large number, or a block for the back
palettes: [varsity]
weight: 0
occasions: { sport: 1.5, crew: 3.2 }
likes: { number: 5, capitals: 1, name: 1, art: -0.5, long_words: -3, paper: -2 }
embroiders: true
beside: false
stack:
  - { text: intro, font: graduate, letter: 7, tracking: 0.12 }
  - {
      text: headline,
      is_name: true,
      font: graduate,
      letter: 16,
      form: arch,
      curve: 36,
      outline: accent,
      tracking: 0.06,
    }
  - { text: number, font: graduate, letter: 66, width: 92, outline: accent, tracking: 0, gap: 6 }
  - { art: stencil, height: 30, color: accent, gap: 6 }
  - { text: subline, font: graduate, letter: 9, tracking: 0.1, gap: 6 }
  - { text: detail, font: graduate, letter: 6.5, tracking: 0.1, gap: 5 }
