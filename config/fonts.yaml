# The faces that lettering can be set in. docs/lettering.md shows them, and how to add your own.
# A font's id is the name of its file in fonts/.

# What people can ask for in place of a name. `font` is the face that they get. `fallbacks` are tried, in order,
# for the letters that a face of this kind lacks. `capitals` stands in for a joined face when the words are in capitals.
kinds:
  block: { font: anton, words: [bold, condensed, impact], fallbacks: [oswald] }
  sans: { font: montserrat-black, words: [sans serif, modern, clean, plain], fallbacks: [montserrat] }
  varsity: { font: graduate, words: [college, collegiate, athletic, sport], fallbacks: [roboto-slab] }
  slab: { font: alfa-slab-one, words: [slab serif], fallbacks: [roboto-slab] }
  western: { font: rye, words: [cowboy, saloon], fallbacks: [roboto-slab] }
  serif:
    font: playfair-display
    words: [classic, formal, roman]
    fallbacks: &bookish [playfair-display, noto-serif, amiri, frank-ruhl-libre, noto-serif-devanagari]
  script:
    {
      font: pacifico,
      capitals: racing-sans-one,
      words: [cursive, brush script],
      fallbacks: [lobster, pacifico],
    }
  calligraphy: { font: great-vibes, capitals: cinzel, words: [elegant, fancy, wedding], fallbacks: *bookish }
  handwritten: { font: caveat-brush, words: [handwriting, marker, brush], fallbacks: [pacifico] }
  groovy: { font: shrikhand, words: [retro, vintage, 70s], fallbacks: [lobster] }
  rounded: { font: fredoka, words: [bubble, cute, playful, kids], fallbacks: [montserrat-black] }
  comic: { font: bangers, words: [cartoon], fallbacks: [montserrat-black] }
  stencil: { font: black-ops-one, words: [military, army], fallbacks: [roboto-slab] }
  racing: { font: racing-sans-one, words: [italic], fallbacks: [montserrat-black] }
  spooky: { font: creepster, words: [horror, halloween], fallbacks: [oswald] }
  typewriter: { font: special-elite, fallbacks: [roboto-slab] }
  pixel: { font: jersey-10, words: [arcade, 8-bit], fallbacks: [oswald] }
  neon: { font: tilt-neon, fallbacks: [montserrat] }

# `joined`: its letters touch, so they are never spaced out, and a layout does not set them in capitals.
# `weight`: how much its strokes are thickened, in letter heights. `swap`: signs that are drawn with another's glyph.
fonts:
  anton: { label: Anton, kind: block }
  bebas-neue: { label: Bebas Neue, kind: block }
  oswald: { label: Oswald, kind: block }
  montserrat: { label: Montserrat, kind: sans }
  montserrat-black: { label: Montserrat Black, kind: sans }
  josefin-sans: { label: Josefin Sans, kind: sans }
  graduate: { label: Graduate, kind: varsity, weight: 0.028, swap: { '0': O } } # Its zero has a dot, which no jersey has.
  alfa-slab-one: { label: Alfa Slab One, kind: slab }
  roboto-slab: { label: Roboto Slab, kind: slab }
  rye: { label: Rye, kind: western }
  playfair-display: { label: Playfair Display, kind: serif }
  abril-fatface: { label: Abril Fatface, kind: serif }
  cinzel: { label: Cinzel, kind: serif }
  cormorant-garamond: { label: Cormorant Garamond, kind: serif }
  pacifico: { label: Pacifico, kind: script, joined: true }
  yellowtail: { label: Yellowtail, kind: script, joined: true }
  lobster: { label: Lobster, kind: script, joined: true }
  dancing-script: { label: Dancing Script, kind: script, joined: true }
  great-vibes: { label: Great Vibes, kind: calligraphy, joined: true }
  caveat-brush: { label: Caveat Brush, kind: handwritten }
  permanent-marker: { label: Permanent Marker, kind: handwritten }
  shrikhand: { label: Shrikhand, kind: groovy }
  caprasimo: { label: Caprasimo, kind: groovy }
  fredoka: { label: Fredoka, kind: rounded }
  lilita-one: { label: Lilita One, kind: rounded }
  luckiest-guy: { label: Luckiest Guy, kind: comic }
  bangers: { label: Bangers, kind: comic }
  black-ops-one: { label: Black Ops One, kind: stencil }
  racing-sans-one: { label: Racing Sans One, kind: racing }
  creepster: { label: Creepster, kind: spooky }
  special-elite: { label: Special Elite, kind: typewriter }
  jersey-10: { label: Jersey 10, kind: pixel }
  tilt-neon: { label: Tilt Neon, kind: neon }

# Tried after a kind's own fallbacks, by Unicode script. `Other` is for signs and emoji.
scripts:
  Latin: [noto-sans]
  Greek: [noto-sans]
  Cyrillic: [noto-sans]
  Arabic: [lalezar, noto-sans-arabic]
  Hebrew: [secular-one, frank-ruhl-libre]
  Devanagari: [mukta, noto-serif-devanagari]
  Thai: [kanit]
  Hangul: [black-han-sans, noto-sans-kr]
  Japanese: [noto-sans-jp, noto-sans-tc, noto-sans-sc]
  Han: [noto-sans-sc, noto-sans-tc, noto-sans-jp]
  Other: [noto-sans, noto-sans-symbols-2, noto-emoji, noto-sans-symbols, noto-sans-arabic, noto-sans-jp]
