# What people can ask for. `words` are the other names that an entry is recognised by.
# Your own catalog.yaml adds or replaces entries by id; setting one to null removes it.

products:
  t-shirt:
    label: T-shirt
    words: [tee, shirt, tee shirt, tank top]
    size: { width: 896, height: 1152 }
    print_inches: [12, 16]
    transparent: true
    prompt: artwork for a t-shirt print, isolated with a clean outline
  hoodie:
    label: Hoodie
    words: [hoody, jumper, sweatshirt, hooded sweatshirt]
    size: { width: 896, height: 1024 }
    print_inches: [14, 16]
    transparent: true
    prompt: artwork for a hoodie print, isolated with a clean outline
  tote:
    label: Tote bag
    words: [canvas bag, canvas tote, canvas tote bag]
    size: { width: 1024, height: 1024 }
    print_inches: [14, 14]
    transparent: true
    prompt: artwork for a tote bag print, isolated with a clean outline
  mug:
    label: Mug
    words: [coffee mug, tea mug, travel mug]
    size: { width: 1600, height: 624 }
    print_inches: [9, 3.5]
    prompt: wide wrap-around artwork for a mug
  phone_case:
    label: Phone case
    words: [phone cover, iphone case, cell phone case]
    size: { width: 704, height: 1408 }
    print_inches: [3, 6]
    prompt: tall artwork for a phone case, the subject clear of the top edge
  poster:
    label: Poster
    words: [art print, wall art, flyer]
    size: { width: 896, height: 1152 }
    print_inches: [18, 24]
    either_way: true
    prompt: poster artwork that reads from a distance
  canvas:
    label: Canvas
    words: [canvas print]
    size: { width: 896, height: 1120 }
    print_inches: [16, 20]
    either_way: true
    prompt: artwork for a canvas print, running to the edges
  hat:
    label: Hat
    words: [cap, baseball cap, beanie, trucker hat]
    size: { width: 1280, height: 800 }
    print_inches: [4, 2.5]
    max_colors: 12
    prompt: emblem for embroidery on a hat, solid shapes in few colors
  patch:
    label: Patch
    words: [embroidered patch, iron-on patch]
    size: { width: 1024, height: 1024 }
    print_inches: [3.5, 3.5]
    max_colors: 12
    prompt: emblem for an embroidered patch, solid shapes in few colors
  sticker:
    label: Sticker
    words: [decal, die-cut sticker, laptop sticker, bumper sticker, water bottle sticker, sticker pack]
    size: { width: 1024, height: 1024 }
    print_inches: [3, 3]
    transparent: true
    prompt: die-cut sticker artwork, isolated with a clean outline
  card:
    label: Greeting card
    words: [greetings card, postcard, invitation, invite]
    size: { width: 880, height: 1232 }
    print_inches: [5, 7]
    either_way: true
    prompt: artwork for the front of a greeting card
  social_post:
    label: Social post
    words: [social media post, instagram post, insta post, facebook post, instagram]
    size: { width: 1024, height: 1024 }
    prompt: graphic for a social post, clear at thumbnail size
  banner:
    label: Banner
    words: [web banner, website banner, header, header image, cover photo]
    size: { width: 1536, height: 640 }
    prompt: wide banner artwork

styles:
  flat:
    label: Flat
    description: Bold shapes in solid colours
    words: [flat design, flat vector, vector, vector art, cartoon, cartoony, cartoonish, clip art]
    prompt: [flat vector illustration, bold shapes, solid fills]
    avoid: [photographic texture]
  minimalist:
    label: Minimalist
    description: A few clean lines and plenty of space
    words: [minimal, minimalistic, minimalism, line art, line drawing]
    prompt: [minimalist line art, generous empty space]
    avoid: [clutter]
  retro:
    label: Retro
    description: Sun-faded, like a seventies print
    words: [vintage, old school, 70s, 1970s, seventies, 50s style, 60s style, 80s style, 90s style]
    prompt: [retro screen print, faded inks, light grain]
    avoid: [glossy finish]
  watercolor:
    label: Watercolour
    description: Soft washes on paper
    words: [watercolors, watercolours, aquarelle]
    prompt: [watercolor illustration, translucent washes, soft edges]
    avoid: [hard outlines]
  pixel:
    label: Pixel art
    description: Chunky pixels from an old console
    words: [pixelated, 8-bit, 16-bit]
    prompt: [pixel art, crisp square pixels, small palette]
    avoid: [smooth gradients]
  neon:
    label: Neon
    description: Glowing tubes in the dark
    words: [synthwave, vaporwave, retrowave]
    prompt: [neon tube art, glowing outlines]
    avoid: [washed-out tones]
  kawaii:
    label: Kawaii
    description: Round, sweet and soft
    words: [chibi, cutesy]
    prompt: [kawaii illustration, rounded shapes]
    avoid: [harsh shadows]
  pop_art:
    label: Pop art
    description: Comic-book dots and thick outlines
    words: [comic, comic book, halftone]
    prompt: [pop art, halftone dots, thick outlines]
    avoid: [muted tones]

  # The built-in composer cannot draw these. Offer them once a diffusion model is configured.
  photorealistic:
    label: Photorealistic
    offered: false
    medium: photo
    words:
      [
        photo,
        photograph,
        photography,
        photographic,
        photoreal,
        photorealism,
        realistic,
        hyperrealistic,
        lifelike,
      ]
    prompt: [photorealistic, true-to-life materials]
    avoid: [cartoon rendering]
  oil_painting:
    label: Oil painting
    offered: false
    words: [oil on canvas, oil paint]
    prompt: [oil painting, visible brushwork]
  anime:
    label: Anime
    offered: false
    words: [manga]
    prompt: [anime illustration, cel shading]
  3d_render:
    label: 3D render
    offered: false
    words: [3d, 3d rendering, cgi]
    prompt: [3d render, soft global illumination]
  pencil:
    label: Pencil drawing
    offered: false
    words: [pencil sketch, charcoal sketch, charcoal drawing]
    prompt: [drawn by hand on paper, hatched shading]

ratios:
  '1:1': { label: Square, size: { width: 1024, height: 1024 } }
  '4:3': { label: Landscape, words: [horizontal], size: { width: 1152, height: 896 } }
  '3:4': { label: Portrait, words: [vertical, upright], size: { width: 896, height: 1152 } }
  '16:9': { label: Wide, words: [widescreen], size: { width: 1344, height: 768 } }
  '9:16': { label: Tall, size: { width: 768, height: 1344 } }

# Recognised in a request by label and `words`, so give them names that mean nothing else.
characters:
  bramble:
    label: Bramble the fox
    description: An orange fox in a green scarf
    subjects:
      - { name: fox, count: 1, color: orange }
      - { name: scarf, count: 1, color: green, position: { relation: worn_by, of: 0 } }
  tock:
    label: Tock the robot
    description: A small teal robot
    subjects:
      - { name: robot, count: 1, color: teal, attributes: [small] }
  quill:
    label: Quill the owl
    description: A purple owl in glasses
    subjects:
      - { name: owl, count: 1, color: purple }
      - { name: glasses, count: 1, color: null, position: { relation: worn_by, of: 0 } }

moods:
  cheerful: { label: Cheerful, words: [happy, joyful, upbeat, festive] }
  calm: { label: Calm, words: [peaceful, serene, tranquil, relaxing, relaxed] }
  playful: { label: Playful, words: [fun, funny, whimsical, silly] }
  bold: { label: Bold, words: [dramatic, epic, energetic, fierce] }
  cozy: { label: Cosy, words: [homely] }
  mysterious: { label: Mysterious, words: [moody, mystical, dreamy] }
  spooky: { label: Spooky, offered: false, words: [scary, creepy, eerie] }
  elegant: { label: Elegant, offered: false, words: [classy, sophisticated, luxurious] }
  romantic: { label: Romantic, offered: false }
  melancholy: { label: Melancholy, offered: false, words: [sad, gloomy, somber, sombre] }

# "Light", "dark" and the like work with each of these.
colors:
  red: '#d62828'
  orange: '#f77f00'
  yellow: '#fcd22b'
  green: '#2f9e44'
  blue: '#1c6fd6'
  purple: '#7b3fc4'
  pink: '#f783ac'
  brown: '#8a5a33'
  black: '#141414'
  white: '#ffffff'
  gray: '#8d9199'
  teal: '#12908e'
  turquoise: '#30cfc4'
  cyan: '#22c7e6'
  aqua: '#4fd8e0'
  navy: '#14285a'
  navy blue: '#14285a'
  sky blue: '#7cc4f2'
  baby blue: '#a9d6f5'
  royal blue: '#2748c8'
  midnight blue: '#151b4d'
  indigo: '#40309c'
  violet: '#8f52e0'
  lavender: '#bfa8ea'
  lilac: '#c8a2d6'
  plum: '#7d3a70'
  magenta: '#d6249f'
  fuchsia: '#e62e9c'
  hot pink: '#ff4fa3'
  rose: '#e8688a'
  rose gold: '#d49a8c'
  coral: '#ff7a62'
  salmon: '#fa8c78'
  peach: '#ffbf9b'
  crimson: '#c2143c'
  scarlet: '#eb2a15'
  maroon: '#741824'
  burgundy: '#7a1733'
  rust: '#b5491f'
  terracotta: '#c8643f'
  burnt orange: '#c85a12'
  amber: '#ffb300'
  mustard: '#d6a419'
  mustard yellow: '#d6a419'
  gold: '#d9a927'
  bronze: '#a9722f'
  copper: '#b86a3a'
  silver: '#c0c4cc'
  charcoal: '#363b42'
  cream: '#fbf1d8'
  ivory: '#fffbea'
  off-white: '#f6f3ec'
  beige: '#e6d5b4'
  tan: '#cfa877'
  khaki: '#b9aa7a'
  olive: '#727a2c'
  olive green: '#727a2c'
  lime: '#94d82d'
  lime green: '#94d82d'
  mint: '#9be8c4'
  mint green: '#9be8c4'
  sage: '#9bb08c'
  sage green: '#9bb08c'
  emerald: '#109c68'
  emerald green: '#109c68'
  forest green: '#1f5e33'

palettes:
  warm: { label: Warm colours, words: [warm tones, sunset colors], colors: [red, orange, yellow] }
  cool: { label: Cool colours, words: [cool tones, cold colors, ocean colors], colors: [blue, teal, purple] }
  pastel: { label: Pastels, words: [pastel], colors: [pink, mint, lavender] }
  earth: { label: Earth tones, words: [earthy, autumn colors, fall colors], colors: [terracotta, olive, tan] }
  monochrome: { label: Monochrome, words: [monochromatic, grayscale, greyscale], colors: [black, white] }
  rainbow: { label: Rainbow colours, offered: false, colors: [red, orange, yellow, green, blue, purple] }

complexities:
  simple:
    {
      label: Quick/Relax,
      description: A fast draft with no more questions,
      words: [quick, relax, fast, draft],
    }
  standard: { label: Standard, description: Good quality in good time, words: [normal, balanced, regular] }
  complex:
    {
      label: Complex/Pro,
      description: The most detail and the strictest checks,
      words: [pro, detailed, best],
    }

# What is asked for when it is missing. A product implies its dimensions.
needed_fields:
  simple: [subject]
  standard: [subject, product_type, style]
  complex: [subject, product_type, style, mood, colors]
