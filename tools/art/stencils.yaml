# How each subject is cut in one colour. One that is not named here is derived from its colour drawing, and a file in
# stencils/ comes before both. The choices are model-made, from contact sheets.

needsColor: [rainbow, rainbow face, rainbow flag, transgender flag, artist palette]

# name: source, or { from: source, bold: source }, or { like: another subject },
# or settings of derive.js: { pale, deep, edge, solid }.
# A source is set:icon, or a way to read the colour drawing:
#   silhouette  all of it is ink
#   flat        all but its near white is ink
#   sign        only its near white is ink, for symbols on a coloured button
#   outlined    its near black is ink on light cloth, and the rest on dark cloth
#   line        its strokes in the Noto Emoji font
# With solid, the form for dark cloth serves on light cloth too.
subjects:
  airplane: { bold: mdi:airplane }
  american football: { bold: ph:football-fill }
  anchor: silhouette
  angel wings: flat
  aquarius: sign
  aquarius sign: { like: aquarius }
  aries: sign
  aries sign: { like: aries }
  atom: { like: atom symbol }
  atom symbol: sign
  avocado: { bold: ph:avocado-fill }
  barbell: flat
  beagle: { deep: 60 }
  barn: { bold: pinhead:barn }
  baseball: { bold: pinhead:baseball }
  basketball: { bold: pinhead:basketball, solid: true }
  bear mascot: outlined
  beehive: pinhead:bee-skep
  beer mug: { bold: ph:beer-stein-fill }
  bicycle: { bold: ph:bicycle-fill }
  bird: { bold: ph:bird-fill }
  birthday cake: { bold: ph:cake-fill }
  bison: { bold: pinhead:bison }
  blossom: { bold: ph:flower-fill }
  books: { bold: pinhead:book-stack }
  bowling: { bold: pinhead:bowling-pins }
  bull mascot: outlined
  bulldog: outlined
  butterfly: { bold: ph:butterfly-fill }
  cactus: { bold: pinhead:saguaro, from: silhouette }
  camera: { bold: ph:camera-fill }
  campfire: { bold: pinhead:campfire }
  cancer: sign
  cancer sign: { like: cancer }
  capricorn: sign
  capricorn sign: { like: capricorn }
  cardinal mascot: outlined
  carrot: { bold: ph:carrot-fill }
  cat: { bold: pinhead:cat-sitting }
  cat face: { pale: 160 }
  chef hat: { solid: true }
  christmas wreath: flat
  church: { bold: ph:church-fill }
  clinking glasses: { bold: ph:cheers-fill }
  cloud: silhouette
  cookie: { bold: ph:cookie-fill, edge: 70, deep: 110, solid: true }
  cow: { deep: 120 }
  cowboy boot: flat
  crab: { bold: pinhead:crab, edge: 80 }
  crescent and star: { like: star and crescent }
  crossed axes: flat
  crossed bats: flat
  crossed hammers: flat
  crossed tools: flat
  crossed wrenches: flat
  crescent moon: { like: plain moon }
  crown: pinhead:crown
  daisy: { bold: pinhead:daisy }
  dharma wheel: { like: wheel of dharma }
  diya: flat
  dog: { bold: pinhead:dog-sitting }
  dolphin: { bold: mdi:dolphin }
  dove: { bold: pinhead:dove, solid: true }
  duck: { bold: pinhead:duck }
  eagle: { deep: 40 }
  eagle head: outlined
  elephant: { bold: pinhead:elephant }
  eucalyptus: flat
  evergreen tree: { bold: pinhead:conifer-tree }
  feather: { bold: mdi:feather }
  fire engine: { bold: mdi:fire-truck }
  fire helmet: flat
  firework burst: flat
  fishing pole: line
  floral wreath: flat
  folded hands: { bold: mdi:hands-pray }
  four leaf clover: { edge: 45 }
  frog: { pale: 150 }
  game die: { deep: 130 }
  gem stone: { edge: 16, pale: 250 }
  gemini: sign
  gemini sign: { like: gemini }
  genie: line
  giraffe: { bold: pinhead:giraffe, edge: 60 }
  golden retriever: { pale: 175 }
  golf ball: flat
  graduation cap: { bold: ph:graduation-cap-fill, deep: 20 }
  grapes: { bold: pinhead:grapes }
  green leaf: flat
  guitar: { bold: ph:guitar-fill, edge: 90, pale: 236 }
  hamburger: { bold: pinhead:burger }
  hammer: { edge: 75, pale: 250, deep: 20 }
  hanukkah menorah: { like: menorah }
  hard hat: flat
  hawk mascot: outlined
  heartbeat: flat
  hibiscus: { edge: 20 }
  high voltage: silhouette
  honeybee: { bold: pinhead:bee }
  horse: { bold: pinhead:horse-running }
  irish flag: { deep: 175 }
  kangaroo: { bold: mdi:kangaroo }
  knight: outlined
  koala: { pale: 160 }
  labrador: { pale: 165 }
  lady beetle: { solid: true, deep: 90 }
  latin cross: { like: plain cross }
  laurel wreath: flat
  leo: sign
  leo sign: { like: leo }
  libra: sign
  libra sign: { like: libra }
  lighthouse: { bold: pinhead:lighthouse }
  lion: { bold: pinhead:lion, pale: 160 }
  lion mascot: outlined
  llama: { solid: true }
  lotus: { bold: pinhead:lotus-flower }
  magen david: { like: star of david }
  maltese cross: flat
  maple leaf: pinhead:maple-leaf
  menorah: sign
  mermaid: line
  mexican flag: { edge: 80 }
  microphone: { bold: ph:microphone-stage-fill }
  monkey: { pale: 170 }
  mosque: { bold: ph:mosque-fill }
  motorcycle: { bold: pinhead:motorcycle }
  mushroom: { pale: 200 }
  mustang: outlined
  olive branch: flat
  om: sign
  om symbol: { like: om }
  open book: { bold: ph:book-open-fill }
  owl: { bold: mdi:owl }
  palm tree: pinhead:palm-tree
  panda: { deep: 110 }
  panther: outlined
  parrot: { bold: pinhead:parrot }
  paw print: flat
  paw prints: silhouette
  peace symbol face: sign
  penguin: { bold: mdi:penguin, deep: 100 }
  person in lotus position: line
  pickleball paddles: flat
  pickup truck: { bold: pinhead:pickup-truck }
  pig: { solid: true }
  pineapple: { edge: 16 }
  pipe wrench: flat
  pisces: sign
  pisces sign: { like: pisces }
  pizza: { bold: pinhead:pizza-slice }
  plain cross: flat
  plain heart: flat
  plain moon: flat
  plain star: flat
  pug: { pale: 170, deep: 100 }
  rabbit: { solid: true }
  raccoon: { deep: 90, pale: 190 }
  ram mascot: outlined
  ramadan lantern: flat
  raven: { deep: 20 }
  red heart: silhouette
  robot: { bold: ph:robot-fill }
  rocket: { bold: ph:rocket-launch-fill }
  rose: { solid: true }
  running shoe: { bold: ph:sneaker-fill }
  sagittarius: sign
  sagittarius sign: { like: sagittarius }
  sailboat: { bold: ph:sailboat-fill }
  scissors: silhouette
  scorpio: sign
  scorpio sign: { like: scorpio }
  seedling: { bold: ph:plant-fill }
  ship wheel: pinhead:ships-wheel
  skateboard: { deep: 20 }
  skull: { bold: ph:skull-fill }
  snowflake: silhouette
  soccer ball: { bold: pinhead:soccer-ball, deep: 190, pale: 190 }
  soft ice cream: { bold: ph:ice-cream-fill }
  spartan: outlined
  star: silhouette
  star and crescent: sign
  star of david: sign
  stethoscope: { bold: pinhead:stethoscope, edge: 120, pale: 250, deep: 20 }
  strawberry: { solid: true }
  sun: silhouette
  supervillain: line
  t rex: { edge: 58 }
  taco: { bold: pinhead:taco }
  taurus: sign
  taurus sign: { like: taurus }
  teacup without handle: pinhead:handled-teacup
  teddy bear: { bold: mdi:teddy-bear, pale: 150 }
  tennis ball: flat
  tent: { bold: pinhead:a-frame-tent }
  texas flag: { pale: 170, deep: 130 }
  tiger: { like: tiger mascot }
  tiger face: { pale: 130 }
  tiger mascot: outlined
  tooth: { solid: true }
  tractor: { bold: ph:tractor-fill }
  trophy: { bold: pinhead:trophy }
  tulip: { bold: pinhead:tulip }
  turkey: { bold: mdi:turkey }
  unicorn: { bold: pinhead:unicorn-rearing }
  video game: { bold: ph:game-controller-fill }
  virgo: sign
  virgo sign: { like: virgo }
  violin: line
  volleyball: { from: pinhead:volleyball }
  water wave: { like: /sea }
  wheel of dharma: sign
  wildcat: outlined
  wildflowers: flat
  wine glass: ph:wine-fill
  wolf mascot: outlined
  woman dancing: line
  wrapped gift: { bold: ph:gift-fill }
  wrench: { edge: 110, pale: 250, deep: 20 }
  yarn: { bold: ph:yarn-fill }
  yin yang: sign
  yin yang symbol: { like: yin yang }

# colour: the subjects that have no colour drawing, and are drawn in it
oneColor:
  '#2f4f7f': alabama map = pinhead:alabama, alaska map = pinhead:alaska, arizona map = pinhead:arizona, arkansas map = pinhead:arkansas, california map = pinhead:california, colorado map = pinhead:colorado, connecticut map = pinhead:connecticut, delaware map = pinhead:delaware, florida map = pinhead:florida, georgia map = pinhead:georgia-us, hawaii map = pinhead:hawaii, idaho map = pinhead:idaho, illinois map = pinhead:illinois, indiana map = pinhead:indiana, iowa map = pinhead:iowa, kansas map = pinhead:kansas, kentucky map = pinhead:kentucky, louisiana map = pinhead:louisiana, maine map = pinhead:maine, maryland map = pinhead:maryland, massachusetts map = pinhead:massachusetts, michigan map = pinhead:michigan, minnesota map = pinhead:minnesota, mississippi map = pinhead:mississippi, missouri map = pinhead:missouri, montana map = pinhead:montana, nebraska map = pinhead:nebraska, nevada map = pinhead:nevada, new hampshire map = pinhead:new-hampshire, new jersey map = pinhead:new-jersey, new mexico map = pinhead:new-mexico, new york map = pinhead:new-york, north carolina map = pinhead:north-carolina, north dakota map = pinhead:north-dakota, ohio map = pinhead:ohio, oklahoma map = pinhead:oklahoma, oregon map = pinhead:oregon, pennsylvania map = pinhead:pennsylvania, rhode island map = pinhead:rhode-island, south carolina map = pinhead:south-carolina, south dakota map = pinhead:south-dakota, tennessee map = pinhead:tennessee, texas map = pinhead:texas, utah map = pinhead:utah, vermont map = pinhead:vermont, virginia map = pinhead:virginia, washington map = pinhead:washington, west virginia map = pinhead:west-virginia, wisconsin map = pinhead:wisconsin, wyoming map = pinhead:wyoming, africa map = pinhead:africa, usa map = pinhead:contiguous-united-states
  '#4a5563': comb = pinhead:comb, eyelashes = pinhead:eyelashes, yin yang symbol, cairn = pinhead:cairn, cannon = pinhead:cannon, chainsaw = pinhead:chainsaw, cleaver = pinhead:cleaver, fighter jet = pinhead:fighter-jet-plane, scissors and comb = pinhead:open-scissors-crossing-handled-comb, trowel = pinhead:brick-trowel, pumpjack = pinhead:pumpjack, sea lion = pinhead:sea-lion, tattoo machine = pinhead:tattoo-machine, faucet = pinhead:water-tap, windpump = pinhead:windpump, tire = pinhead:tire, fish hook = pinhead:barbed-hook, pliers = mdi:pliers, saw blade = mdi:saw-blade, circular saw = mdi:circular-saw, piston = mdi:piston, turbocharger = mdi:car-turbocharger, hockey puck = mdi:hockey-puck, keg = mdi:keg, razor blade = mdi:razor-double-edge, shark fin = mdi:shark-fin, seagull = pinhead:gull, disc golf basket = pinhead:disc-golf-basket, milk churn = pinhead:milk-churn, pitchfork = mdi:pitchfork, wind turbine, eiffel tower, kettlebell, binoculars, anvil, pickaxe, horseshoe, handcuffs, space station, drone, whistle, grill, typewriter, turntable, treble clef, bass clef, chess knight, chess king, chess queen, chess rook
  '#7a4e2d': antler = pinhead:antler, coffee bean = pinhead:coffee-bean, rattlesnake = pinhead:rattlesnake, rocking horse = pinhead:rocking-horse, tall ship = pinhead:sailing-ship, stagecoach = pinhead:stagecoach, tree stump = pinhead:tree-stump, ranger hat = pinhead:ranger-hat, acorn = ph:acorn-fill, spyglass = pinhead:spyglass, mustache, barrel, ship wheel, bow and arrow, spear, fedora, metronome
  '#3f7a45': oak leaf = pinhead:oak-leaf, sea turtle = pinhead:turtle-top, jeep = pinhead:jeep, garbage truck = pinhead:trash-truck, rake = mdi:rake, hop, tank, watering can, greenhouse, wheelbarrow, lawn mower, hiker, golf cart
  '#d9931a': honeycomb = pinhead:honeycomb, school bus = pinhead:school-bus, tape measure = mdi:tape-measure, dump truck = mdi:dump-truck, tower crane = pinhead:crane, traffic cone = pinhead:traffic-cone, pint glass = pinhead:pint-glass, bugle = mdi:bugle, rubber duck = mdi:duck, beehive, excavator, bulldozer, forklift, pyramid, lantern, oil lamp
  '#b98a3c': hanukkah menorah, om symbol, crescent and star, dharma wheel, aries sign, taurus sign, gemini sign, cancer sign, leo sign, virgo sign, libra sign, scorpio sign, sagittarius sign, capricorn sign, aquarius sign, pisces sign, ankh = pinhead:ankh, celtic cross = pinhead:celtic-cross, orthodox cross = pinhead:russian-orthodox-cross, ichthys = pinhead:ichthys, khanda = pinhead:khanda, flaming chalice = pinhead:flaming-chalice, police badge = mdi:police-badge, compass rose = pinhead:compass-rose
  '#c9302f': beach ball = ph:beach-ball-fill, fire hydrant = pinhead:hydrant, food truck = pinhead:food-truck, tow truck = pinhead:tow-truck, luchador mask = pinhead:lucha-libre-mask, candy cane = mdi:candycane, christmas ornament = mdi:ornament, christmas stocking = mdi:stocking, christmas lights = mdi:string-lights, poker chip = mdi:poker-chip, sports car = mdi:car-sports, racing helmet = mdi:racing-helmet, guitar pick = mdi:guitar-pick, basketball hoop = mdi:basketball-hoop, hand holding heart = pinhead:hand-holding-heart, playing card, d20, atv, snowmobile
  '#1f6fa8': spray bottle = ph:spray-bottle-fill, golf tee = mdi:golf-tee, box truck = pinhead:box-truck, atom, magen david, whale tail = pinhead:whale-tail, seaplane = pinhead:seaplane, paint roller = pinhead:paint-roller, football helmet = ph:football-helmet-fill, crossed hockey sticks = mdi:hockey-sticks, solar panel = mdi:solar-panel, roof = mdi:home-roof, vacuum cleaner = pinhead:vacuum-cleaner, wrestler = mdi:wrestling, kitesurfer = mdi:kitesurfing, chapel = pinhead:chapel, gazebo = pinhead:gazebo, waterfall, scuba diver, submarine, fish bowl
  '#7b4fb0': pegasus = pinhead:winged-horse-rearing, easter egg = mdi:egg-easter, gymnast = mdi:gymnastics, inline skate = pinhead:inline-skate, wine bottle = pinhead:wine-bottle
  '#d9608f': piggy bank, lava lamp, baby carriage, hair dryer
