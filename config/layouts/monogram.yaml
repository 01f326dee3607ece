label: Monogram
description: A name across its own large initial
palettes: [quiet]
weight: 0.4
occasions: { wedding: 2 }
likes: { name: 3.5, art: -3, photo: -4, logo: -4, number: -4, many_lines: -1 }
needs: [name]
stack:
  - { art: stencil, height: 20, color: accent, crop: circle }
  - { text: intro, font: montserrat, letter: 4, tracking: 0.24 }
  - {
      text: headline,
      is_name: true,
      font: playfair-display,
      letter: 9.5,
      width: 86,
      lines: 1,
      tracking: 0.14,
      on: initial,
      gap: 6,
    }
  - { text: subline, font: montserrat, letter: 4.4, tracking: 0.24, gap: 6 }
  - { text: detail, font: montserrat, letter: 4, tracking: 0.24, gap: 6 }
