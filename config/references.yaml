# Art references: ways of treating a theme, which are added to prompts where the person left room.
# One is used when a request mentions one of its `topics`, and the style is among its `styles` if it lists any.
# Each part fills that part of the prompt. A part that mentions something excluded is dropped.

references:
  park_poster:
    topics: [mountain, forest, pine, lake, canyon, camping, tent, hiking, waterfall]
    parts: { composition: ridges layered from near to far, lighting: low sun with long shadows }
  woodland_tale:
    topics: [fox, owl, deer, bear, wolf, rabbit, hedgehog, badger, squirrel, mushroom]
    parts: { composition: a clear silhouette in three-quarter view, detail: small storybook touches }
  seaside_poster:
    topics: [beach, seaside, coast, surfboard, palm tree, island]
    parts:
      {
        composition: a high horizon over a curving shore,
        detail: distant crowds under striped parasols,
        lighting: clear midday light,
      }
  woodblock_sea:
    topics: [wave, ocean, sea, whale, koi, octopus, lighthouse, sailboat, ship]
    parts: { art_movement: rhythms of ukiyo-e woodblock prints, composition: sweeping curves }
    styles: [flat, retro, watercolor, minimalist]
  botanical_plate:
    topics: [flower, rose, sunflower, tulip, fern, leaf, plant, cactus, butterfly, bee]
    parts: { composition: laid out like a botanical plate, detail: finely observed forms }
  space_age:
    topics: [rocket, astronaut, planet, moon, space, galaxy, ufo, alien, robot]
    parts:
      { composition: a rising diagonal, lighting: rim light, art_movement: mid-century space-age optimism }
  pet_portrait:
    topics: [cat, kitten, dog, puppy, hamster, parrot, horse]
    parts: { composition: seen at eye level, expression: an alert and characterful look }
  cafe_menu:
    topics: [coffee, tea, cake, donut, pizza, taco, burger, sushi, ice cream, fruit]
    parts: { composition: a close three-quarter view, lighting: soft window light }
  heraldic_beast:
    topics: [dragon, lion, tiger, eagle, phoenix, unicorn, dinosaur, skull, snake]
    parts: { pose: a proud emblematic stance, composition: strong symmetry }
  city_print:
    topics: [city, skyline, street, bridge, tower, skyscraper]
    parts:
      {
        composition: strong verticals in one-point perspective,
        detail: tiny pedestrians for scale,
        lighting: dusk light,
      }
  motor_advert:
    topics: [car, motorcycle, bicycle, train, airplane, truck, van]
    parts: { composition: a low front three-quarter angle, detail: a sense of speed }
  celebration:
    topics: [birthday, wedding, party, christmas, halloween, balloon, gift]
    parts: { composition: a central motif with a decorative surround }
  sunset_badge:
    styles: [retro]
    parts: { reference_style: like a seventies souvenir badge, texture: worn ink }
  wet_paper:
    styles: [watercolor]
    parts: { texture: pigment blooms on cold-pressed paper }
  night_sign:
    styles: [neon]
    parts: { lighting: lit only by its own glow, background: deep dark background }
  pulp_panel:
    styles: [pop_art]
    parts: { art_movement: sixties comic panel, texture: slightly misregistered newsprint }
  console_sprite:
    styles: [pixel]
    parts: { reference_style: like a sprite from a 16-bit game }
  studio_shot:
    styles: [photorealistic]
    parts: { lighting: natural light, technical: sharp focus }
