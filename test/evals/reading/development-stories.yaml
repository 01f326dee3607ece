- lines: [Happy Tails Grooming, Walk-Ins Welcome, 555-0127]
  art: dog
  layout: logo_lockup
  replies:
    we're appointment only now so take off Walk-Ins Welcome: { words: Happy Tails Grooming | 555-0127 }
    last digit of the phone is off, its 555-0129:
      { words: Happy Tails Grooming | Walk-Ins Welcome | 555-0129 }
    Pet Spa sounds fancier than Grooming, use that:
      { words: Happy Tails Pet Spa | Walk-Ins Welcome | 555-0127 }
    most of our clients are cats honestly. can the dog be a cat: { art: cat }
    our smocks are purple: { cloth: purple }
    Could you do the business name in teal?: { 1.color: teal }
    dog's a little big imo: { art.size: '-' }
    we need these as stickers for the bags: { product: sticker }
    stick Since 2011 on the bottom: { words: Happy Tails Grooming | Walk-Ins Welcome | 555-0127 | Since 2011 }
    the groomer down the road uses a poodle: nothing
    how soon could you have 12 done: nothing
    Yep that's the one, go ahead: approve
- lines: [Mia Turns Five]
  art: unicorn
  layout: character_caption
  replies:
    ugh she changed her mind AGAIN, now she wants a mermaid: { art: mermaid }
    its Mya with a y sorry: { words: Mya Turns Five }
    can we do 5 instead of Five: { words: Mia Turns 5 }
    purple writing please!: { text.color: purple }
    could you pop a rainbow in there as well: { art: unicorn + rainbow }
    the shirt I bought is pale pink: { cloth: pale pink }
    make the unicorn bigger so she can see it: { art.size: + }
    ALL CAPS PLZ: { text.caps: true }
    add June 8 under it: { words: Mia Turns Five | June 8 }
    eeeek: nothing
    can the horn be gold: nothing
    her cousin had one just like it: nothing
- lines: [St. Anne's Parish Picnic, August 17, All Are Welcome]
  art: sun
  layout: event_poster
  settings: { product: poster }
  replies:
    Father Tom has moved it to August 24.: { words: St. Anne's Parish Picnic | August 24 | All Are Welcome }
    Please replace the word Picnic with Festival.:
      { words: St. Anne's Parish Festival | August 17 | All Are Welcome }
    I wonder if you could add Bring a Dish at the very bottom:
      { words: St. Anne's Parish Picnic | August 17 | All Are Welcome | Bring a Dish }
    The date ought to stand out, so please put it in red.: { 2.color: red }
    We do not need the last line.: { words: St. Anne's Parish Picnic | August 17 }
    A dove would be more fitting than the sun.: { art: dove }
    Might the background be light blue?: { background: light blue }
    Some of our older members will struggle with the date. Larger please.: { 2.size: + }
    Kindly put a frame around the whole thing: { border: true }
    Last year it rained and we had to use the hall: nothing
    I will show it to the committee on Tuesday.: nothing
- lines: [Reel Deal Charters, Key Largo]
  art: fish
  layout: round_seal
  replies:
    boats in Marathon now, change Key Largo to Marathon: { words: Reel Deal Charters | Marathon }
    lose the fish put an anchor: { art: anchor }
    navy shirts white ink: { cloth: navy, inks: 1, colors: white }
    gonna need this on hats: { product: hat }
    fish pointing the other direction: { art.mirrored: true }
    add FL after Key Largo: { words: Reel Deal Charters | Key Largo FL }
    left chest only: { sides: left_chest }
    make the fish orange n leave the rest: { art.color: orange }
    rough the letters up a bit: { text.worn: true }
    caught a 40 lb grouper tuesday: nothing
    good to go cap: approve
- lines: [Forever Loved, Rosa Delgado, 1950 - 2029]
  art: rose
  layout: memorial
  replies:
    Mom was born in 1951, I'm sorry, I typed it wrong: { words: Forever Loved | Rosa Delgado | 1951 - 2029 }
    could the first line say Always With Us: { words: Always With Us | Rosa Delgado | 1950 - 2029 }
    She always said she'd come back as a butterfly. Could we use a butterfly instead of the rose?:
      { art: butterfly }
    Her name in purple please, it was her colour: { 2.color: purple }
    We are all wearing white shirts to the service: { cloth: white }
    add Te Queremos at the bottom please: { words: Forever Loved | Rosa Delgado | 1950 - 2029 | Te Queremos }
    I think it is better without the years: { words: Forever Loved | Rosa Delgado }
    can the rose be a little smaller: { art.size: '-' }
    her name is Rosita not Rosa: { words: Forever Loved | Rosita Delgado | 1950 - 2029 }
    She grew yellow ones by the porch: nothing
    My brother needs to see it before I say yes: nothing
- lines: [Westside Wolves, Girls Soccer]
  art: wolf
  layout: varsity_arch
  replies:
    Girls -> Varsity: { words: Westside Wolves | Varsity Soccer }
    school colors are maroon and gold: { colors: maroon + gold }
    parents are asking for hoodies, switch it over: { product: hoodie }
    put 2030 below everything: { words: Westside Wolves | Girls Soccer | 2030 }
    can u outline the letters in black: { text.outline: black }
    soccer ball instead of the wolf: { art: soccer ball }
    wolf in grey and make the top line blue: { art.color: grey, 1.color: blue }
    don't arch the top line, keep it straight across: [{ 1.curved: false }, { text.curved: false }]
    budget only covers 2 ink colors: { inks: 2 }
    we play the Bears on friday: nothing
    the one before this was better: go_back
- lines: [Bee Happy Honey, Raw & Local, Est. 2020]
  art: bee
  layout: vintage_label
  replies:
    swap Raw for Pure: { words: Bee Happy Honey | Pure & Local | Est. 2020 }
    got our first hive in 2018 so the year should be 2018:
      { words: Bee Happy Honey | Raw & Local | Est. 2018 }
    i'd love the bee in yellow: { art.color: yellow }
    this is for the market so tote bags please: { product: tote }
    can we drop the est line altogether: { words: Bee Happy Honey | Raw & Local }
    something handwritten for the font?: { text.font: handwritten }
    Add a little flower next to the bee: { art: bee + flower }
    Honey Co. rather than just Honey: { words: Bee Happy Honey Co. | Raw & Local | Est. 2020 }
    brown text: { text.color: brown }
    the jars are 12 oz btw: nothing
    hmm not sure, show me another take: retry
- lines: [I Need Coffee]
  layout: stacked_words
  settings: { product: mug }
  replies:
    she drinks tea lol make it Tea not Coffee: { words: I Need Tea }
    add a sloth: { art: sloth }
    make it say But First Coffee: { words: But First Coffee }
    exclamation mark at the end: { words: I Need Coffee! }
    dark green lettering would look better: { text.color: dark green }
    on second thought a tshirt: { product: t-shirt }
    cursive pls: { text.font: script }
    put Dana underneath: { words: I Need Coffee | Dana }
    is it microwave safe: nothing
    lolll: nothing
    actually I found one at the store, cancel the order: reject
- lines: [The Rusty Strings, Summer Tour 2029]
  art: guitar
  layout: arched_headline
  replies:
    tour got bumped to fall. Fall not Summer: { words: The Rusty Strings | Fall Tour 2029 }
    we dropped the "The": { words: Rusty Strings | Summer Tour 2029 }
    our drummer feels left out, add a drum: { art: guitar + drum }
    black tees obviously: { cloth: black }
    band name in red, tour line in grey: { 1.color: red, 2.color: grey }
    no guitar just type: { art: '' }
    can it go on the back of the shirt: { sides: back }
    western font: { text.font: western }
    get rid of 2029 so we can sell leftovers next year: { words: The Rusty Strings | Summer Tour }
    bassist says its too clean but he says that about everything: nothing
    hell yeah print it: approve
- lines: [Ms. Patel's Class, Room 14]
  art: apple
  layout: ribbon_crest
  replies:
    I got married over the summer! Mrs. Shah's instead of Ms. Patel's: { words: Mrs. Shah's Class | Room 14 }
    should be Room 16: { words: Ms. Patel's Class | Room 16 }
    Our class pet is a turtle, so could you swap the apple for one?: { art: turtle }
    bright yellow shirts so I can spot them on field trips: { cloth: bright yellow }
    make the apple green: { art.color: green }
    Could you add Second Grade at the top?: { words: Second Grade | Ms. Patel's Class | Room 14 }
    remove the room number, it changes every year: { words: Ms. Patel's Class }
    change Class to Crew and make the apple smaller: { words: Ms. Patel's Crew | Room 14, art.size: '-' }
    I have 23 kids this year: nothing
    Thank you so much for doing this: nothing
- lines: [Hansen Roofing, Licensed & Insured]
  art: house
  layout: script_caps
  replies:
    name is wrong. Hanson with o: { words: Hanson Roofing | Licensed & Insured }
    please to put hammer not house: { art: hammer }
    need phone on it 555-0174: { words: Hansen Roofing | Licensed & Insured | 555-0174 }
    shirt color orange: { cloth: orange }
    second line to small: { 2.size: + }
    bottom should read Free Quotes: { words: Hansen Roofing | Free Quotes }
    all letters black: { text.color: black }
    no script. block font: { text.font: block }
    take house away: { art: '' }
    send invoice to my wife: nothing
    ok is good print: approve
- lines: [Camp Blue Heron, Staff, '2029']
  art: tent
  layout: round_seal
  replies:
    These ones are for the kids, so Camper in place of Staff: { words: Camp Blue Heron | Camper | 2029 }
    bump the year to 2030: { words: Camp Blue Heron | Staff | 2030 }
    we're a paddling camp, a canoe makes more sense than a tent: { art: canoe }
    printing on forest green: { cloth: forest green }
    make STAFF red so parents can find us: { 2.color: red }
    can this be an embroidered patch: { product: patch }
    tent needs to be larger: { art.size: + }
    remove the year and add a campfire: { words: Camp Blue Heron | Staff, art: tent + campfire }
    the lake is more green than blue these days: nothing
    looks right but don't print until I get sizes: nothing
    Separate thing, I need a poster with an owl that says Night Hike: new
