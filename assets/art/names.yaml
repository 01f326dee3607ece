# The words that lead to the composer's drawings. Names are lower case, without punctuation.

# drawing: other names for the same thing
same:
  cat: kitten, kitty, tabby, tabby cat, house cat
  dog: puppy, pup, doggy, doggo, mutt
  fox: red fox, vixen
  rabbit: bunny, bunny rabbit, easter bunny, hare
  bear: grizzly, grizzly bear, brown bear
  panda: panda bear, giant panda
  koala: koala bear
  ewe: sheep, lamb
  pig: piglet, hog, piggy
  cow: cattle, calf, dairy cow
  ox: bull
  bison: buffalo
  horse: pony, stallion, mare, mustang, foal
  deer: stag, buck
  hippopotamus: hippo
  rhinoceros: rhino
  mammoth: woolly mammoth
  mouse: mice
  goose: geese
  boar: wild boar
  chicken: hen
  rooster: cockerel
  baby chick: chick
  duck: mallard
  eagle: bald eagle
  black bird: blackbird
  raven: crow
  parrot: macaw
  bird: songbird
  honeybee: bee, honey bee, bumblebee, bumble bee
  lady beetle: ladybug, ladybird
  bug: caterpillar
  cricket: grasshopper
  turtle: tortoise
  lizard: gecko
  crocodile: alligator, gator
  snake: serpent
  orca: killer whale
  whale: blue whale, humpback, humpback whale
  shark: great white, great white shark
  blowfish: pufferfish, puffer fish
  koi: koi fish, carp, koi carp
  seahorse: sea horse
  shrimp: prawn
  spiral shell: shell, seashell, sea shell, conch
  coral: coral reef, reef
  t rex: dinosaur, dino, trex, tyrannosaurus, tyrannosaurus rex
  sauropod: brontosaurus, brachiosaurus, diplodocus
  dachshund: wiener dog, sausage dog
  paw prints: paw, paw print, pawprint, dog paw, cat paw
  spider web: web, cobweb, spiderweb
  microbe: germ, virus, bacteria
  hairy creature: bigfoot, sasquatch
  man mage: wizard, sorcerer, magician, warlock
  woman mage: witch, sorceress
  woman fairy: fairy, pixie
  baby angel: angel, cherub
  smiling face with horns: devil
  alien monster: monster, space invader
  ogre: oni, demon
  clown face: clown
  vampire: dracula
  gnome: garden gnome
  astronaut: spaceman, cosmonaut
  robot: android, bot
  santa claus: santa, father christmas
  cook: chef
  health worker: doctor, nurse, medic
  police officer: policeman, cop
  firefighter: fireman
  technologist: programmer, coder, developer
  construction worker: builder
  old woman: grandma, grandmother
  old man: grandpa, grandfather
  child: kid
  ballet dancer: ballerina, ballet
  woman dancing: dancer, dance
  person surfing: surfer, surfing
  person running: runner, running
  person biking: cyclist, cycling
  person swimming: swimmer, swimming
  person climbing: climber, climbing, rock climbing
  person golfing: golfer
  person lifting weights: weightlifter, weightlifting
  person in lotus position: yoga, meditation, yogi
  skull and crossbones: crossbones, jolly roger, pirate skull
  smiling face with smiling eyes: smiley, smiley face, smile, happy face, emoji
  pile of poo: poop, poo
  red heart: heart, love, love heart
  kiss mark: kiss, lips
  flexed biceps: muscle, bicep
  raised fist: fist
  raised hand: hand
  folded hands: praying hands
  nazar amulet: evil eye
  peace symbol: peace sign, peace
  latin cross: cross
  atom symbol: atom
  recycling symbol: recycling
  trident emblem: trident
  red question mark: question mark
  red circle: circle
  blue square: square
  red triangle pointed up: triangle
  rainbow flag: pride flag
  chequered flag: checkered flag, racing flag
  blossom: flower, bloom
  bouquet: floral, flower bouquet
  cherry blossom: sakura
  lotus: water lily, waterlily
  four leaf clover: clover, lucky clover
  evergreen tree: pine, pine tree, fir, fir tree, spruce, evergreen, conifer
  deciduous tree: tree, oak, oak tree
  palm tree: palm, coconut tree
  potted plant: plant, houseplant, house plant
  seedling: sprout
  herb: leaf, leaves, branch, greenery
  fallen leaf: autumn leaf, fall leaf
  cactus: cacti, saguaro
  succulent: aloe, echeveria
  monstera: monstera leaf, tropical leaf
  mushroom: toadstool, fungus, fungi
  sheaf of rice: wheat, grain
  red apple: apple
  tangerine: orange, mandarin, clementine
  kiwi fruit: kiwifruit
  hot pepper: chili, chilli, chili pepper, chilli pepper, pepper
  ear of corn: corn
  leafy green: lettuce
  cheese wedge: cheese
  cut of meat: steak, meat
  poultry leg: drumstick, fried chicken
  hamburger: burger, cheeseburger
  french fries: fries, fry, french fry
  hot dog: hotdog
  baguette bread: baguette
  bread: loaf, sourdough
  green salad: salad
  cooking: fried egg, frying pan
  pot of food: soup, stew
  steaming bowl: ramen, noodle, pho, noodle soup
  spaghetti: pasta
  rice ball: onigiri
  cooked rice: rice
  doughnut: donut
  soft ice cream: ice cream, ice cream cone, soft serve, gelato
  ice cream: sundae
  birthday cake: cake, birthday
  chocolate bar: chocolate
  cookie: biscuit, chocolate chip cookie
  honey pot: honey
  hot beverage: coffee, coffee cup, coffee mug, cup of coffee, espresso, cup, mug, hot chocolate, cocoa
  teacup without handle: tea, teacup, tea cup, cup of tea, green tea, matcha
  bubble tea: boba, boba tea, milk tea
  beer mug: beer, pint, ale, lager, beer glass
  wine glass: wine, glass of wine, red wine
  cocktail glass: martini
  tropical drink: cocktail
  tumbler glass: whiskey, whisky, bourbon
  bottle with popping cork: champagne, prosecco
  cup with straw: soda, soft drink
  glass of milk: milk
  kitchen knife: knife
  fork and knife: cutlery
  globe showing americas: earth, globe, world, planet earth
  world map: map
  ringed planet: planet, saturn
  crescent moon: moon, crescent
  galaxy: spiral galaxy, milky way, nebula
  comet: meteor, asteroid
  sun: sunshine
  high voltage: lightning, lightning bolt, bolt, thunderbolt
  cloud with lightning and rain: storm, thunderstorm, storm cloud
  cloud with rain: rain, rain cloud
  water wave: wave, ocean wave, great wave
  fire: flame
  droplet: water, water drop, raindrop, drop
  snowman without snow: snowman
  jack o lantern: halloween, halloween pumpkin, carved pumpkin
  starfish: sea star, star fish
  desert island: island, tropical island
  mount fuji: fuji
  camping: campsite, camp
  campfire: bonfire, camp fire
  cabin: log cabin
  house: home, cottage
  classical building: temple, museum
  shinto shrine: torii, torii gate
  circus tent: circus
  carousel horse: carousel
  locomotive: train, steam train, steam engine
  automobile: car
  racing car: race car, racecar
  sport utility vehicle: suv
  pickup truck: truck, pickup
  articulated lorry: lorry, semi truck
  fire engine: fire truck, firetruck
  camper van: camper, campervan, van, motorhome, rv
  motorcycle: motorbike
  motor scooter: scooter, moped
  bicycle: bike
  manual wheelchair: wheelchair
  airplane: plane, aeroplane, jet, aircraft
  rocket: rocket ship, rocketship, spaceship, space ship, spacecraft
  flying saucer: ufo
  sailboat: boat, sailing boat, yacht, sailing
  passenger ship: cruise ship
  ring buoy: lifebuoy, life ring
  luggage: suitcase
  hourglass not done: hourglass
  alarm clock: clock
  wrapped gift: gift, present, gift box
  ribbon: bow
  party popper: confetti
  christmas tree: christmas, xmas tree
  sports medal: medal
  soccer ball: soccer
  american football: football
  rugby football: rugby, rugby ball
  tennis: tennis racket, tennis racquet, tennis ball, racket
  flag in hole: golf, golf flag, golf course
  ice hockey: hockey, hockey stick
  ping pong: table tennis
  bowling: bowling ball, bowling pin
  boxing glove: boxing
  flying disc: frisbee
  fishing pole: fishing, fishing rod
  skier: skiing
  snowboarder: snowboarding
  skateboard: skateboarding
  kayak: kayaking
  hiker: hiking
  dumbbell: weight, gym
  bullseye: target, dartboard, dart
  pool 8 ball: 8 ball, eight ball, billiard ball
  video game: game controller, controller, gamepad, gaming
  game die: dice, die
  chess pawn: chess, chess piece, pawn
  puzzle piece: puzzle, jigsaw
  teddy bear: teddy
  mirror ball: disco ball
  magic wand: wand
  performing arts: theater mask, theatre mask
  artist palette: palette, paint palette
  yarn: ball of yarn, yarn ball, wool, knitting
  sewing needle: needle
  running shoe: shoe, sneaker, trainer
  hiking boot: boot
  high heeled shoe: high heel, stiletto
  thong sandal: flip flop, sandal
  top hat: hat
  billed cap: cap, baseball cap
  womans hat: sun hat, straw hat
  rescue workers helmet: helmet
  witch hat: wizard hat, witchs hat
  party hat: birthday hat
  santa hat: christmas hat
  beanie: winter hat, bobble hat
  bow tie: bowtie
  necktie: tie
  glasses: spectacles, eyeglasses
  sunglasses: shades
  mustache: moustache
  gem stone: diamond, gem, gemstone, jewel, crystal
  ring: wedding ring, diamond ring, engagement ring
  musical notes: music, music note, note
  musical keyboard: piano, piano key
  microphone: mic
  violin: fiddle
  guitar: electric guitar
  vinyl record: vinyl, record, lp
  cassette tape: cassette, mixtape
  videocassette: vhs, vhs tape
  turntable: record player
  mobile phone: phone, smartphone
  laptop: computer
  television: tv
  clapper board: clapperboard, movie
  light bulb: lightbulb, bulb
  red paper lantern: paper lantern
  books: book stack, stack of books
  open book: book
  magnifying glass tilted left: magnifying glass
  money bag: money
  dollar banknote: dollar, cash
  treasure chest: treasure
  envelope: letter, mail
  locked: lock, padlock
  crossed swords: swords
  hammer and wrench: tool
  carpentry saw: saw
  gear: cog
  balance scale: scales of justice
  alembic: flask
  headstone: tombstone, gravestone
  roll of paper: toilet paper
  speech balloon: speech bubble
  collision: explosion

# drawing: things for which it is only a stand-in, which the result says
near:
  dog: beagle,   bulldog, french bulldog, frenchie, terrier, german shepherd, collie, chihuahua, dalmatian, pitbull, pit bull, rottweiler, spaniel, greyhound, hound, schnauzer, yorkie, pomeranian, doberman, great dane, goldendoodle, shih tzu
  pug: boston terrier
  golden retriever: labrador, lab, retriever
  corgi: shiba, shiba inu
  wolf: husky, coyote, werewolf
  cat: siamese, calico, maine coon, lynx, bobcat
  leopard: cheetah, jaguar, panther, cougar, mountain lion, puma
  deer: reindeer, elk, caribou, fawn, doe, antelope, gazelle
  llama: alpaca
  horse: pegasus
  donkey: mule
  ox: yak, highland cow, longhorn
  monkey: chimp, chimpanzee, ape, lemur
  hamster: guinea pig, gerbil, chinchilla
  hedgehog: porcupine
  otter: ferret, weasel
  seal: sea lion, walrus
  frog: toad
  lizard: iguana, chameleon, salamander, newt, bearded dragon, komodo dragon
  snake: cobra, python, rattlesnake, viper
  t rex: raptor, velociraptor
  bird: sparrow, robin, cardinal, bluebird, blue jay, finch, swallow, canary, wren
  dove: pigeon, seagull
  eagle: hawk, falcon
  parrot: parakeet, cockatoo, budgie, cockatiel
  baby chick: duckling
  duck: rubber duck
  fish: trout, salmon, bass, tuna, pike
  tropical fish: clownfish, goldfish, angelfish, betta
  whale: narwhal, beluga
  octopus: kraken
  lobster: crawfish, crayfish
  oyster: clam, pearl
  butterfly: moth
  honeybee: wasp, hornet
  beetle: scarab, insect
  spider: tarantula
  hairy creature: yeti
  skull: skeleton, grim reaper, sugar skull
  cowboy: cowgirl, sheriff
  princess: queen
  prince: king
  crown: tiara
  baby angel: cupid
  bouquet: wildflower, wild flower
  rose: peony, carnation
  hibiscus: poppy, lily, orchid
  blossom: daffodil, dandelion, marigold
  hyacinth: lilac, bluebell, lupine
  herb:  eucalyptus, ivy, vine, basil, mint
  deciduous tree: willow, bonsai, maple, birch, tree of life
  strawberry: berry, raspberry
  cucumber: pickle, zucchini
  hot pepper: jalapeno
  hot beverage: latte, cappuccino, coffee bean
  tropical drink: margarita, mojito, lemonade
  cup with straw: milkshake, smoothie
  cupcake: muffin
  shortcake: cheesecake
  bread: toast
  hot dog: sausage
  ringed planet: jupiter, mars, solar system
  sailboat: pirate ship
  automobile: sports car, muscle car
  sport utility vehicle: jeep
  rocket: space shuttle
  guitar: ukulele, bass guitar
  violin: cello
  dumbbell: barbell
  ping pong: pickleball, pickleball paddle
  flag in hole: golf ball, golf club
  womans boot: cowboy boot
  joystick: arcade, arcade machine
  sword: katana
  castle: palace
  derelict house: haunted house
  alembic: potion, beaker

# landscape: the words that ask for it
scenery:
  mountains: mountain, mountain range, mountain peak, peak, alps, landscape, wilderness, nature, valley
  forest: forest, woods, woodland, pine forest
  hills: hill, meadow, field, countryside, grass, garden, prairie
  sea: sea, ocean, lake, seascape, underwater, river
  beach: beach, coast, shore, seaside, tropics
  desert: desert, dune, sand dune
  city: city, skyline, city skyline, cityscape, town, downtown
  sunset: sunset, sunrise, dusk, dawn, horizon
  space: space, outer space, night sky, night, starry sky, starry night, cosmos, universe, sky

# landscape: the drawings that are at home in it
habitats:
  forest: fox, wolf, bear, deer, moose, owl, raccoon, hedgehog, squirrel, chipmunk, beaver, badger, boar, skunk, red panda, panda, mushroom, gnome, hairy creature, tent, campfire, cabin, evergreen tree, raven, bat, axe, camper van, hiking boot, canoe, snowman without snow, santa claus
  mountains: eagle, goat, ram, bison, llama, dragon, polar bear, compass, bicycle, hot air balloon, skier, snowboarder, hiker, t rex, sauropod, triceratops, stegosaurus, mammoth, castle, viking, locomotive, pickup truck, sport utility vehicle, man mage, airplane, tiger
  hills: horse, cow, pig, ewe, rabbit, chicken, rooster, tractor, barn, windmill, unicorn, dog, golden retriever, corgi, dachshund, sunflower, tulip, lavender, elephant, giraffe, lion, zebra, flag in hole, house, deciduous tree, capybara, goose, turtle
  sea: whale, spouting whale, dolphin, shark, orca, octopus, squid, jellyfish, fish, tropical fish, blowfish, seahorse, koi, seal, otter, penguin, lobster, mermaid, anchor, sailboat, ship, passenger ship, lighthouse, pirate, duck, swan, kayak, person surfing, submarine, fishing pole, axolotl
  beach: flamingo, crab, starfish, surfboard, pineapple, coconut, tropical drink, parrot, spiral shell, hibiscus
  desert: cactus, camel, scorpion, snake, lizard, cowboy, motorcycle, kangaroo, pyramid
  city: taxi, automobile, skateboard, robot, superhero, boombox, motor scooter, saxophone, ninja
  space: astronaut, rocket, ringed planet, flying saucer, alien, crescent moon, full moon, comet, satellite, galaxy, telescope, globe showing americas

# Names whose last word is a drawing of something else.
unlike: sea dragon, sea cow, sea cucumber, prairie dog, corn dog, catfish, flying fox, manta ray, venus fly trap, fly trap, traffic light, pine cone, kiwi bird, tasmanian devil, brass monkey, cotton candy, spider man, iron man, bat man, pac man, gingerbread man, wonder woman, mickey mouse, minnie mouse, donald duck, hello kitty, golden gate bridge, peanut butter, ear drum, dragon fruit, polka dot, drum kit, fire hydrant, sand dollar, bear trap, x wing, death star, bean bag, jelly bean

# Words beside a name that do not change what is drawn.
harmless: a, the, cute, little, small, tiny, big, large, giant, baby, happy, friendly, wild, lone, single, simple, classic, vintage, retro, cartoon, beautiful, majestic, cool, fresh, hot, lucky, magic, magical, pet, spooky, face, head, cub, pup, flower, blossom, plant, slice, cone, bowl, roll, logo, icon, symbol, silhouette, portrait, mascot, character, design, pattern, illustration, drawing
