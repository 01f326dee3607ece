label: Arched headline
description: Words arched over a drawing, with a date line
palette: classic
weight: 1.6
occasions: { reunion: 4, outdoors: 1, club: 1.5, patriotic: 3, faith: 1.5, crew: 1, race: 1.5, event: 1 }
likes: { art: 1.2, no_art: -3, year: 1, wide: -3, small: -1 }
beside: false
stack:
  - { text: intro, font: oswald, letter: 5.5, tracking: 0.2, color: accent }
  - { text: headline, font: alfa-slab-one, letter: 13, form: arch, curve: 125, tracking: 0.05 }
  - { art: stencil, height: 56, width: 76, color: accent, crop: circle, gap: 4.5 }
  - { text: year, font: alfa-slab-one, letter: 9, tracking: 0.12, trim: rules }
  - { text: subline, font: yellowtail, letter: 11, width: 88, gap: 4 }
  - { text: detail, font: oswald, letter: 5.6, width: 88, tracking: 0.16, trim: rules }
