label: Wide strip
description: A drawing beside bold words, for a mug or a bumper
palettes: [classic]
weight: -2
likes: { wide: 6, long_words: 1, name: -2.5 }
products: [mug, sticker, banner, hat]
embroiders: true
frame: { shape: label, products: [sticker] }
stack:
  - { art: color, height: 46, otherwise: stars }
  - { text: intro, font: oswald, letter: 6, tracking: 0.14, color: accent }
  - {
      text: headline,
      font: alfa-slab-one,
      letter: 20,
      form: justified,
      lines: 3,
      height: 44,
      line_colors: [primary, accent],
    }
  - { text: subline, font: oswald, letter: 9, tracking: 0.06, color: accent, gap: 3.5 }
  - { text: detail, font: oswald, letter: 7.5, tracking: 0.1, trim: rules }
