label: Vintage label
description: Worn ink, a large year or a striped sunset
palettes: [sunset]
weight: 1
occasions: { band: 4, stag: 3, vintage: 6, outdoors: 3.4, fishing: 5, funny: 0.8 }
likes: { year: 0.8, small: -2, paper: -1, photo: -2 }
needs: [words, art]
worn: true
stack:
  - { text: intro, font: oswald, letter: 6, tracking: 0.2 }
  - {
      art: stencil,
      height: 80,
      behind: sunset,
      behind_colors: [accent, third, fourth],
      crop: circle,
      otherwise: stars,
    }
  - { text: headline, font: anton, letter: 24, form: justified, lines: 2, height: 48, tracking: 0.05 }
  - { text: year, font: alfa-slab-one, letter: 32, color: accent }
  - { text: subline, font: oswald, letter: 7.5, width: 84, tracking: 0.14, on: ribbon, color: third }
  - { text: detail, font: oswald, letter: 5.4, tracking: 0.22, trim: rules, gap: 5 }
