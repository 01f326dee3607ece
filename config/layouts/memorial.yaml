label: Memorial
description: A name in calligraphy, with dates and a photo or a dove
palettes: [quiet]
weight: -1.5
occasions: { memorial: 9, wedding: 3, celebration: 1 }
likes: { photo: 1 }
stack:
  - { art: stencil, height: 36, width: 60, color: accent, crop: oval, otherwise: sprigs }
  - { text: intro, font: cinzel, letter: 5, width: 88, tracking: 0.22, gap: 7 }
  - { text: headline, is_name: true, font: great-vibes, letter: 18, gap: 6 }
  - {
      text: subline,
      font: cormorant-garamond,
      letter: 5.4,
      width: 88,
      capitals: false,
      tracking: 0.04,
      gap: 5,
    }
  - { text: detail, font: cinzel, letter: 5, width: 84, capitals: false, tracking: 0.1, trim: rules, gap: 5 }
