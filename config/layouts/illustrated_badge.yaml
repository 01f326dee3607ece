label: Illustrated badge
description: A full-colour scene in one of eight styles
palettes: [sunset]
weight: 0.6
occasions: { outdoors: 2.5 }
likes: { few_inks: -0.5, no_words: 6, many_lines: -1, small: -2, photo: -5, logo: -5 }
needs: [art]
embroiders: true
stack:
  - text: intro
    font:
      &by_style {
        flat: lilita-one,
        minimalist: josefin-sans,
        retro: caprasimo,
        watercolor: caveat-brush,
        pixel: jersey-10,
        neon: tilt-neon,
        kawaii: fredoka,
        pop_art: bangers,
      }
    letter: 8
    form: arch
    curve: 80
    capitals: false
    tracking: 0.05
  - { art: badge, height: 88, behind: sunset, behind_colors: [accent, third, fourth], gap: 3 }
  - {
      text: headline,
      line_colors: [primary, accent],
      font: *by_style,
      letter: 16,
      capitals: false,
      tracking: 0.04,
      gap: 4.5,
    }
  - { text: subline, font: *by_style, letter: 7.5, capitals: false, tracking: 0.05 }
  - { text: detail, font: *by_style, letter: 5.6, capitals: false, tracking: 0.08 }
