# The colours and occasions that designs are laid out by. docs/layouts.md introduces them, and
# libs/design/layouts/src/files/looks-file.ts describes each field.

# For light and for dark grounds: the paper, then the primary, accent, third and fourth colours.
# `paper` says which is used when the ground is printed too.
palettes:
  classic:
    light: ['#fbf6ec', '#1d2b45', '#c8502d', '#2a7f7a', '#e0a030']
    dark: ['#1d2b45', '#f7f0df', '#f2a93b', '#6cc5bb', '#ee7c5b']
  varsity:
    light: ['#f4f1ea', '#14284b', '#c0272d', '#d9a21b', '#5b7fb4']
    dark: ['#14284b', '#ffffff', '#f6bd2f', '#9cc3f0', '#ef6a5e']
    paper: dark
  sunset:
    light: ['#faf0da', '#27343b', '#d9542b', '#ee9b22', '#23908c']
    dark: ['#232a2e', '#f6ecd3', '#ee6435', '#f7ac25', '#31aaa3']
  groovy:
    light: ['#fdf3df', '#4a2545', '#e0457b', '#e2701a', '#7b52c7']
    dark: ['#33203a', '#fff3dd', '#ff86ad', '#ffb040', '#b99cf5']
  botanical:
    light: ['#f7f4ea', '#24402f', '#b5612f', '#7f9c76', '#d6a04c']
    dark: ['#22392c', '#f7f2e2', '#e9b872', '#b3cfa6', '#eda184']
  western:
    light: ['#f3e7cd', '#4a2212', '#a8401c', '#2b7a78', '#c98f2e']
    dark: ['#3a2116', '#f8ecd2', '#eeb159', '#79c9c1', '#ec8a5d']
  quiet:
    light: ['#fbf9f4', '#2b2e38', '#96773c', '#7d8ba3', '#b9a98a']
    dark: ['#20232c', '#f8f6f0', '#d9bf86', '#b4c0d6', '#d8d0bf']
  romance:
    light: ['#fdf2f0', '#5b2338', '#c9486b', '#c39a55', '#8aa58b']
    dark: ['#4a1c2f', '#fff4f2', '#f9a8bb', '#e8c685', '#b9d3b9']
  jewel:
    light: ['#fbf4e2', '#17404a', '#a9761a', '#8c2950', '#2e7d6e']
    dark: ['#12343f', '#fdf4dc', '#f0c058', '#f29c7c', '#7fd0c0']
    paper: dark
  festival:
    light: ['#fff5e0', '#5d1038', '#d2601a', '#c99712', '#1d7f78']
    dark: ['#4b0f33', '#fff3d6', '#f9bd3b', '#ff8a50', '#6fd3c4']
    paper: dark
  christmas:
    light: ['#fbf5e9', '#b21f2d', '#1d5c3a', '#c89a2e', '#5c8f6a']
    dark: ['#173d2b', '#fff8e8', '#f0c25a', '#f2695f', '#a6d2ae']
  halloween:
    light: ['#fdf0dc', '#1f1a26', '#df5f0c', '#6d3fb0', '#5f9a2a']
    dark: ['#1f1a26', '#fdf0dc', '#ff8a22', '#b48af5', '#a4dd55']
    paper: dark
  patriotic:
    light: ['#fbf8f1', '#16295c', '#bf1e2e', '#4f79bd', '#bf1e2e']
    dark: ['#16295c', '#ffffff', '#f25560', '#9fc0f5', '#f25560']
  shamrock:
    light: ['#f7f8ec', '#14532d', '#2a8a3f', '#d99a1c', '#e2701a']
    dark: ['#14532d', '#ffffff', '#f7cb4d', '#b2e5a5', '#ffa254']
  lunar:
    light: ['#fff4e2', '#b3181f', '#b07d12', '#6e1014', '#d2601a']
    dark: ['#a8161d', '#ffe9b0', '#f9c846', '#fff6e6', '#ffb27a']
    paper: dark
  garden:
    light: ['#f6f6ea', '#1c3d2a', '#3f8a35', '#c98f2e', '#7a4b2a']
    dark: ['#1c3d2a', '#f7f5e4', '#a5d86e', '#f0c25a', '#e9b08a']
  playful:
    light: ['#fff8ea', '#1f3c6e', '#e5533d', '#1d9a8c', '#f2ac1d']
    dark: ['#1f3c6e', '#ffffff', '#ffcb3d', '#6fe0d0', '#ff8f7a']

# The occasion with the most signs in an order steers its layout and colours. Of two alike, the first.
occasions:
  memorial:
    solemn: true
    palette: quiet
    emblem: dove
    words: >-
      loving memory, in memory, memorial service, memorial card, memorial shirt, memoriam, funeral, passed
      away, passed last, rest in peace, rest in power, celebration of life, forever in our hearts, never
      forgotten, sympathy, condolence, remembrance, rainbow bridge, gone too soon, en memoria, descanse en
      paz
  wedding:
    palette: quiet
    words: >-
      wedding, save the date, mr mrs, married, anniversary, engagement, engaged, baptism, communion,
      christening, gala, boda
  christmas:
    palette: christmas
    emblem: christmas tree
    words: christmas, xmas, merry, santa, navidad, noel
  halloween:
    palette: halloween
    emblem: jack o lantern
    words: halloween, spooky, trick or treat, boo
  patriotic:
    palette: patriotic
    words: 4th of july, july 4th, independence day, usa, america, american flag, veteran
  irish:
    palette: shamrock
    emblem: shamrock
    words: st patricks, st paddys, irish, shamrock
  islamic:
    palette: jewel
    emblem: crescent moon
    words: ramadan, eid, mubarak, hajj, umrah, mosque, مبارك, رمضان
  diwali:
    palette: festival
    emblem: diya lamp
    words: diwali, deepavali, दीपावली, दिवाली, holi
  jewish:
    palette: jewel
    words: hanukkah, chanukah, mazel tov, mitzvah, shana tova, מזל טוב
  lunar:
    sober: true
    palette: lunar
    prefers: { ramadan lantern: red paper lantern, dragon: chinese dragon }
    words: lunar new year, chinese new year, 新年快乐, 新年快樂, 恭喜发财, 恭喜發財, chúc mừng năm mới
  awareness:
    sober: true
    words: awareness, cancer, autism, fights alone, warrior
  emblem:
    sober: true
    words: round sticker, sticker round, circle sticker, round label, round logo, round patch, round badge, circle logo, circular, crest, official seal
  band:
    sober: true
    words: band shirt, band merch, band tee, our band, my band, metal, punk, rock band, tour, biker, tattoo
  stag:
    sober: true
    words: bachelor, groom, groomsmen, stag do, stag party, guys trip, boys trip
  western:
    palette: western
    words: rodeo, cowboy, cowgirl, ranch, western, howdy, yeehaw, saloon, nashville, texas
  party:
    sober: true
    palette: groovy
    words: >-
      bachelorette, bride squad, bride tribe, hen party, girls trip, disco, groovy, vibes, hippie, party shirt, party crew
  celebration:
    palette: romance
    words: >-
      quince, quinceañera, sweet 16, sweet sixteen, bridal shower, baby shower, valentine, mothers day, love
      you
  race:
    words: >-
      5k, 10k, marathon, fun run, trot, race, triathlon, finisher, walkathon, tournament, golf classic
  reunion:
    words: reunion, family vacation, family trip, family cruise, cousin crew
  sport:
    mascot: true
    words: >-
      team, varsity, basketball, football, soccer, baseball, softball, volleyball, hockey, lacrosse,
      wrestling, cheer, jersey, athletics, high school, class of, senior, coach, league, mascot, rugby, swim
  garden:
    palette: garden
    words: landscaping, lawn, garden, gardening, tree service, farm, farmers market, orchard, produce
  martial:
    sober: true
    prefers: { dragon: chinese dragon }
    words: dojo, karate, taekwondo, kung fu, judo, jiu jitsu, martial arts, tai chi, muay thai
  club:
    sober: true
    words: >-
      club, society, association, department, dept, library, troop, brewing, brewery, fire rescue, union, chapter, lodge, university, academy
  business:
    sober: true
    words: >-
      logo, business, company, llc, inc, plumbing, electric, roofing, construction, bakery, cafe,
      studio, services, repair, garage, barbershop, shop, cleaning, work shirt, uniform, roasters, realty, electrician, plumber, hvac, welder, welding, carpenter, mechanic, trucking, hauling, towing, contractor, painting, photography, pizzeria, restaurant, catering, charter, brand
  crew:
    sober: true
    words: staff, security, crew, volunteer, marshal, medic
  event:
    words: >-
      sale, fair, festival, concert, fundraiser, open house, workshop, market, tickets, admission, open mic,
      grand opening
  vintage:
    palette: sunset
    words: vintage, aged to perfection, limited edition, original parts, legend, retired, distressed
  fishing:
    palette: sunset
    emblem: fish
    words: fishing, fisherman, angler
  outdoors:
    palette: sunset
    words: camp, camping, hiking, lake, mountain, adventure, surf, hunting, trail, national park
  faith:
    sober: true
    words: church, faith, jesus, psalm, blessed, pray, bible, ministry, god
  kids:
    colorful: true
    palette: playful
    prefers:
      { elephant: baby elephant, rabbit: baby rabbit, tiger: tiger cub, unicorn: baby unicorn, pig: piglet }
    words: >-
      big brother, big sister, little brother, little sister, nursery, kid, toddler, baby, birthday boy,
      birthday girl, kindergarten, first birthday, 1st birthday, preschool, my son, my daughter, onesie
  birthday:
    colorful: true
    palette: playful
    words: birthday, bday, turns, turning, years old, cumpleaños
  fitness:
    sober: true
    words: gym, fitness, workout, crossfit, lifting, bootcamp
  beauty:
    sober: true
    palette: romance
    words: salon, hair, stylist, hairdresser, manicure, beauty, spa, lashes, ballet, dance, boutique, florist, pretty
  mother:
    sober: true
    palette: romance
    words: grandma, nana, mama, mimi, auntie, mom to be
  thanks:
    words: thank you, thanks, thinking of you, get well, congratulations, merci, gracias
  medical:
    sober: true
    words: nurse, nursing, rn, doctor, dental, clinic, hospital, paramedic, ems, therapist
  pet:
    palette: botanical
    words: dog mom, cat mom, dog dad, cat dad, retriever, paw, puppy, kitten, rescue
  coffee:
    sober: true
    palette: western
    emblem: coffee
    words: coffee, espresso, latte
  riding:
    sober: true
    words: stables, equestrian, riding school, horse barn, dressage
  gaming:
    words: gamer, gaming, esports, unlocked, dnd, coder, coding, programmer, hackathon, robotics
  funny:
    words: funny, joke, sarcastic, pun, meme

# A first line that starts like this, before a name, introduces that name.
openers: >-
  in loving memory, in memory, in honor, in honour, remembering, celebrating, rest in, forever in, en
  memoria, happy, welcome, congratulations, congrats, save the date, property of, mis quince, mis xv, feliz,
  thank you, introducing, the wedding of

# A second line with one of these words is the headline, and a name before it says whose or where.
headliners: 5k, 10k, trot, marathon, triathlon, seniors, reunion, festival, fair, tournament, invitational, gala

# The thinnest line and the smallest capital that each way of printing holds, in inches.
processes:
  dtg: { line_in: 0.014, letter_in: 0.12 }
  paper: { line_in: 0.004, letter_in: 0.06 }
  cut: { line_in: 0.006, letter_in: 0.06 }
  embroidery: { line_in: 0.05, letter_in: 0.25 }
