/** Words that the rules treat specially. What an operator may want to change is in catalog.yaml instead. */

export const wordSet = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));
const nameSet = (names: string): ReadonlySet<string> => new Set(names.trim().split(/\s*,\s*/));

export const DETERMINERS = wordSet(
  `a an the my our your his her its their this these those another each every any`,
);

export const LINKS = wordSet(`
  of in on at to for with without from by as into onto over under above below beneath underneath behind beside
  besides between among near next inside outside atop around across through along against toward towards upon
  past off up down out about like within during amid amidst and or nor but plus & + , . ; : ! ? ( ) | then also
  that which who whose where while when if so than is are was were be been being am has have had do does did
  can could would should will may might must i i'd i'm i'll me we we'd us you he she it it's they them him there
  here what how no not don't doesn't isn't never except avoid avoiding excluding exclude minus sans please
  pls thanks just only very really too quite rather all both more less want wants need needs let's hi hello hey
  featuring showing depicting made shaped instead maybe kinda ok okay yes now`);

/** Verbs that open a request. Anywhere else they may be nouns: "a design", "a print". */
export const REQUEST_VERBS = wordSet(
  `draw make create generate design paint render give show produce illustrate put print get imagine turn use add try`,
);

export const NEGATIONS = wordSet(
  `no not isn't without don't doesn't never except avoid avoiding excluding exclude minus sans nor`,
);

export const NUMBERS: ReadonlyMap<string, number> = new Map([
  ...`one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen`
    .split(/\s+/)
    .map((word, index) => [word, index + 1] as const),
  ...'twenty thirty forty fifty sixty seventy eighty ninety'
    .split(' ')
    .flatMap((tens, at) =>
      ['', ...'one two three four five six seven eight nine'.split(' ').map((unit) => `-${unit}`)].map(
        (unit, ones) => [tens + unit, 20 + 10 * at + ones] as const,
      ),
    ),
  ...Object.entries({ single: 1, twin: 2, some: 3, few: 3, several: 3, many: 5, dozen: 12 }),
]);

/** How many "a … of" stands for. */
export const COLLECTIVES: ReadonlyMap<string, number> = new Map([
  ...Object.entries({ pair: 2, couple: 2, duo: 2, trio: 3, set: 3, row: 3, family: 3, stack: 3, pile: 3 }),
  ...[
    ...wordSet(`group bunch herd flock pack school swarm crowd team lot bouquet field collection series`),
  ].map((word) => [word, 5] as const),
]);

/** Words for the picture itself rather than for something in it. */
export const FRAMES = wordSet(`
  picture pic image design illustration drawing painting portrait art artwork graphic print logo icon emblem
  render rendering version view scene shot close-up closeup depiction silhouette pattern wallpaper thumbnail
  sketch draft doodle something anything thing stuff one theme themed motif concept mockup merch gift idea`);

export const STYLE_HEADS = wordSet(`style styled aesthetic look`);
export const MOOD_HEADS = wordSet(`mood vibe feel feeling atmosphere`);
export const COLOR_HEADS = wordSet(`color colored tone palette shade hue scheme accent tint`);
export const BACKGROUND_HEADS = wordSet(`background backdrop bg`);
export const TEXT_HEADS = wordSet(`
  text lettering letter word wording font typography slogan caption title tagline quote phrase saying name
  message writing headline motto`);

/** Places in a picture, and the jargon of prompts. Neither is something to draw. */
export const NOT_SUBJECTS = wordSet(`
  top bottom left right front back side middle center corner edge foreground distance other rest way kind type
  detail quality resolution res focus lighting angle lens composition contrast texture masterpiece artstation
  engine octane hd uhd hdr dpi bokeh depth format size ratio orientation matte frame body shape outline surface
  everything nothing nobody else bit product proportion effect element feature length`);

/** Things that can be drawn, although the dictionary lacks them or files them under events and ideas. */
export const ALSO_VISIBLE = wordSet(`
  campfire bonfire flame explosion rainbow sparkle footprint fingerprint pawprint spiderweb crossbones smiley emoji
  superhero supervillain mage kraken dino trex doggo frenchie pitbull yorkie goldendoodle shiba clownfish betta koi
  sakura waterlily ramen pho onigiri gelato matcha boba prosecco mojito torii racecar firetruck campervan motorhome
  rocketship ufo smartphone tv boombox gamepad mixtape kettlebell katana present money music woods mars
  soccer rugby golf pickleball yoga ballet karate brachiosaurus echeveria kiwifruit lifebuoy`);

/** Things that the dictionary takes for adjectives or verbs. */
export const ALSO_NOUNS = wordSet(`alien succulent tabby husky calico cardinal asteroid moped`);

/** With no thing named, these are the subject: "a hiking t-shirt". */
export const PASTIMES = wordSet(`
  surfing running cycling swimming climbing weightlifting sailing boxing fishing skiing snowboarding skateboarding
  kayaking hiking gaming knitting`);

export const SHADES = wordSet(`light dark pale deep bright pastel neon soft muted dusty vivid`);

/** Colours that are things too. Before a noun they name the thing: a peach tree is not peach. */
export const COLOR_THINGS = wordSet(
  `peach plum rose coral salmon olive lime mint sage mustard cream charcoal rust`,
);
/** Catalogue names that are ordinary words in a sentence: a seal is an animal, and sand is on a beach. */
export const ALSO_ORDINARY = wordSet(`pencil seal logo script western natural sand oatmeal ash stone royal`);
/** Colours first, and things only with an article or a number: "an orange". */
export const THING_COLORS = wordSet(`orange violet lavender lilac emerald`);

export const PAIRS = wordSet(`
  scissors glasses sunglasses eyeglasses goggles binoculars headphones earmuffs skis jeans pants trousers shorts
  pajamas pliers chopsticks fries fireworks clothes stairs woods crossbones christmas mathematics
  ramen mars vhs`);

export const WEARABLES = wordSet(`
  hat cap beanie crown tiara helmet sombrero beret glasses sunglasses goggles monocle scarf bandana tie bowtie
  necktie headphones mask cape suit jacket coat sweater hoodie shirt t-shirt dress tuxedo boot necklace bow`);

/** Nouns in -ing, which do not start a clause as "a fox surfing" does. */
export const ING_NOUNS = wordSet(`
  building painting drawing rendering ceiling lighting lightning lettering wording clothing icing pudding dumpling
  duckling seedling earring wedding evening morning viking stocking carving engraving frosting`);

/** Names whose first word would otherwise be read as a colour, a style, a verb or a mere description. */
export const COMPOUNDS = nameSet(`
  polar bear, teddy bear, grizzly bear, gummy bear, red panda, giant panda, arctic fox, blue whale, killer whale,
  blue jay, bald eagle, golden retriever, german shepherd, french bulldog, great dane, great white shark,
  black widow, praying mantis, guinea pig, sea lion, highland cow, t-rex, hot dog, hot chocolate, hot pepper,
  hot sauce, hot air balloon, hot rod, ice cream, ice cream cone, french fries, fried egg, green tea, green bean,
  orange juice, orange tree, sweet potato, cotton candy, candy cane, potted plant,
  dining table, dining room, living room, parking meter, parking lot, washing machine, sewing machine, frying pan,
  rolling pin, watering can, tin can, trash can, soda can, swimming pool, rocking chair, rocking horse,
  shopping cart, shopping bag, sleeping bag, fishing rod, fishing boat, sailing boat, sailing ship, bowling ball,
  bowling pin, boxing glove, running shoe, flying saucer, shooting star, stop sign, traffic light, light bulb,
  street light, remote control, electric guitar, acoustic guitar, grand piano, musical note, paper plane,
  paper airplane, black hole, full moon, solar system, solar panel, milky way, northern lights, top hat,
  cowboy hat, party hat, witch hat, wizard hat, santa hat, sun hat, straw hat, chef hat, pirate hat, hard hat,
  graduation cap, bottle cap, eye patch, pumpkin patch, credit card, playing card, tarot card, beer mug,
  flat tire, neon sign, picture frame, paw print, bow tie, high heel, roller skate, roller coaster, ferris wheel,
  four-leaf clover, jack-o-lantern, statue of liberty, golden gate bridge, big ben, great wall, great pyramid, white house,
  new york, new year, rubber duck, stained glass, magnifying glass, school bus, mobile phone, smart phone,
  video game, yin yang, peace sign, sports car, sports ball, race car, gift box, fridge magnet, draft horse, sea shell,
  jolly roger, grim reaper, flip flop, steam engine, soft serve, soft drink, checkered flag, father christmas`);

/** Words worth correcting a slip to, besides the catalogue's and those that have an emoji. */
export const OFTEN_TYPED = wordSet(`
  background transparent colorful colourful without pirate dinosaur astronaut wizard mermaid skeleton kitten puppy forest flower
  lighthouse squirrel raccoon monster robot skull ghost alien vampire princess knight`);

/** Spellings and short forms, by the form that the rules know. */
export const SPELLINGS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    colour: 'color',
    colours: 'colors',
    coloured: 'colored',
    colourful: 'colorful',
    grey: 'gray',
    golden: 'gold',
    centre: 'center',
    aeroplane: 'airplane',
    aeroplanes: 'airplanes',
    tyre: 'tire',
    pyjamas: 'pajamas',
    moustache: 'mustache',
    dont: "don't",
    'w/': 'with',
    'w/o': 'without',
    wiht: 'with',
    teh: 'the',
    adn: 'and',
    blu: 'blue',
    bleu: 'blue',
    gren: 'green',
    blak: 'black',
  }),
);
