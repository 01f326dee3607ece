- lines: [Delgado Plumbing, Fast Honest Service, 555-0164]
  art: wrench
  layout: logo_lockup
  settings: { product: t-shirt, garment_color: heather grey }
  replies:
    'Phone number should be 555-0146': { words: Delgado Plumbing | Fast Honest Service | 555-0146 }
    'My son joined the business this year so it needs to say Delgado & Son Plumbing':
      { words: Delgado & Son Plumbing | Fast Honest Service | 555-0164 }
    'lose the slogan': { words: Delgado Plumbing | 555-0164 }
    'can you put Licensed and Insured under the phone number':
      { words: Delgado Plumbing | Fast Honest Service | 555-0164 | Licensed and Insured }
    'phone # bigger, people need to read it from across the street': { 3.size: '+' }
    'Lets do navy shirts, grey shows every stain': { cloth: navy }
    'make the wrench blue': { art.color: blue }
    "I'd rather have this on the back of the shirt": { sides: back }
    'Just one ink color please, trying to keep the cost down': { inks: 1 }
    'do these come in 3XL': nothing
    'Looks good. Print it.': approve
- lines: [Okafor Family Reunion, Lake Lanier, July 18-20]
  art: sunflower
  layout: arched_headline
  replies:
    'Hi! Thank you so much for this. One small thing, the dates are actually July 25-27.':
      { words: Okafor Family Reunion | Lake Lanier | July 25-27 }
    'change Lake Lanier to Stone Mountain': { words: Okafor Family Reunion | Stone Mountain | July 18-20 }
    'Please add "Rooted in Love" at the bottom':
      { words: Okafor Family Reunion | Lake Lanier | July 18-20 | Rooted in Love }
    'we dont need the dates on there, want folks to wear it all year':
      { words: Okafor Family Reunion | Lake Lanier }
    "The committee voted and we're going with royal blue shirts": { cloth: royal blue }
    'Okafor Family Reunion in maroon': { 1.color: maroon }
    'can the top words be straight instead of curved': { 1.curved: false }
    'Lake Lanier is hard to read in that cursive, can you use block letters for it':
      - { 2.font: block }
      - { 2.font: sans }
      - { 2.font: slab }
    'black shirt with gold lettering':
      - { cloth: black, text.color: gold }
    'Let me show my aunt and get back to you': nothing
    'what would 45 of these run me?': nothing
- lines: [Theo is 4, Blast Off]
  art: rocket
  layout: character_caption
  replies:
    "oops he's turning 5 not 4": { words: Theo is 5 | Blast Off }
    'can you swap the rocket for a robot': { art: robot }
    'put an exclamation mark after Blast Off': { words: Theo is 4 | Blast Off! }
    'make teh writing green its his favorite': { text.color: green }
    'rocket a bit smaller': { art.size: '-' }
    'Could Theo is 4 go above the rocket?': { 1.place: above }
    'add a moon too':
      - { art: rocket + moon }
      - { art: moon + rocket }
    'its going to be cold that weekend so can we do a hoodie instead': { product: hoodie }
    'take out blast off and make the rocket bigger': { words: Theo is 4, art.size: '+' }
    'aww so cute': [nothing, approve]
    'can you make it glow in the dark': nothing
- lines: [Priya & Daniel, Save the Date, October 9 2027, Asheville]
  art: butterfly
  layout: framed_card
  settings: { product: card }
  replies:
    'He spells it Danyel, sorry I should have caught that':
      { words: Priya & Danyel | Save the Date | October 9 2027 | Asheville }
    'Could we write out "and" rather than using the ampersand?':
      { words: Priya and Daniel | Save the Date | October 9 2027 | Asheville }
    'Please add a last line that says Invitation to follow':
      - { words: Priya & Daniel | Save the Date | October 9 2027 | Asheville | Invitation to follow }
      - { words: Priya & Daniel | Save the Date | October 9 2027 | Asheville | Invitation to Follow }
    'our names in burgundy please': { 1.color: burgundy }
    "I think it'd look cleaner without the border": { border: false }
    'Can the background be ivory?':
      - { background: ivory }
      - { cloth: ivory }
    'October 9 2027 is so tiny, could you bump it up a size': { 3.size: '+' }
    'Not really butterfly people. Could we try a dove?': { art: dove }
    'Asheville should be Asheville, NC':
      { words: 'Priya & Daniel | Save the Date | October 9 2027 | Asheville, NC' }
    'Are envelopes included?': nothing
    'We both love it, please go ahead with this one.': approve
- lines: [Westbrook Wolves, Girls Volleyball]
  art: wolf
  layout: varsity_arch
  settings: { product: hoodie, garment_color: white }
  replies:
    'get rid of the word Girls': { words: Westbrook Wolves | Volleyball }
    'need the same thing but Soccer instead of Volleyball': { words: Westbrook Wolves | Girls Soccer }
    'school colors are purple and gold, can you use those':
      - { colors: purple + gold }
      - { colors: purple + gold, inks: 2 }
    'wolf needs to be bigger': { art.size: '+' }
    'Add State Champions 2026 underneath':
      { words: Westbrook Wolves | Girls Volleyball | State Champions 2026 }
    'charcoal hoodies pls': { cloth: charcoal }
    'can you flip the wolf so it faces the other way': { art.mirrored: true }
    'Can we get it on t-shirts instead? Hoodies are over our budget': { product: t-shirt }
    'remove the outline on Westbrook Wolves':
      - { 1.outline: '' }
      - { 1.outline: null }
    'hmm not sure about this': nothing
    'can I see a different version': [retry, { look: '*' }]
- lines: [Best Grandma Ever, Love Ellie and Sam]
  art: cupcake
  layout: script_caps
  settings: { product: mug }
  replies:
    'They call her Nana, not Grandma': { words: Best Nana Ever | Love Ellie and Sam }
    'forgot the baby!! it should say Love Ellie, Sam and Jo':
      { words: 'Best Grandma Ever | Love Ellie, Sam and Jo' }
    'Ellie is spelled Elly': { words: Best Grandma Ever | Love Elly and Sam }
    "she's diabetic lol maybe a sunflower instead of the cupcake": { art: sunflower }
    'all the text in purple': { text.color: purple }
    "Her eyesight isn't great, so could you make the bottom line larger please": { 2.size: '+' }
    'no picture, just the words':
      - { art: '' }
      - { art: '', shapes: '*' }
    'could this go on a tote bag': [{ product: tote }]
    'is it dishwasher safe': nothing
    'thank you!': nothing
- lines: [Fall Harvest Market, Saturday October 12, 9am to 2pm, Free Admission]
  art: pumpkin
  layout: event_poster
  settings: { product: poster }
  replies:
    "It's Sunday not Saturday":
      { words: Fall Harvest Market | Sunday October 12 | 9am to 2pm | Free Admission }
    "we're staying open til 4pm now, please update the time":
      { words: Fall Harvest Market | Saturday October 12 | 9am to 4pm | Free Admission }
    'Replace Free Admission with $5 Entry':
      { words: Fall Harvest Market | Saturday October 12 | 9am to 2pm | $5 Entry }
    'add our website at the very bottom: millbrookmarket.org':
      { words: Fall Harvest Market | Saturday October 12 | 9am to 2pm | Free Admission | millbrookmarket.org }
    'title in orange': { 1.color: orange }
    'FREE ADMISSION should be in all caps':
      - { 4.caps: true }
      - { words: Fall Harvest Market | Saturday October 12 | 9am to 2pm | FREE ADMISSION }
    'The pumpkin is kind of taking over. Shrink it some': { art.size: '-' }
    'dark green background':
      - { background: dark green }
      - { background: forest green }
      - { cloth: dark green }
    'Good morning, two things from the board. Change Market to Festival, and remove the Free Admission line. Thanks, Carol':
      { words: Fall Harvest Festival | Saturday October 12 | 9am to 2pm }
    'can you put a QR code on it that goes to our facebook': nothing
    'Approved': approve
- lines: [Gone Fishin, Big Rick's 60th]
  art: fish
  layout: vintage_label
  settings: { garment_color: sand }
  replies:
    'put the g on Fishing': { words: Gone Fishing | Big Rick's 60th }
    "just Rick's 60th, he hates being called big": { words: Gone Fishin | Rick's 60th }
    'olive shirt': { cloth: olive }
    'not a fan of the distressed look, can you make it solid':
      - { text.worn: false, art.worn: false }
      - { text.worn: false }
    'Gone Fishin in a western font': { 1.font: western }
    'add Lake Erie 2027':
      - { words: Gone Fishin | Big Rick's 60th | Lake Erie 2027 }
      - { words: Gone Fishin | Lake Erie 2027 | Big Rick's 60th }
    'can u put it on a hat': { product: hat }
    'change 60th to 65th and make the shirt navy': { words: Gone Fishin | Big Rick's 65th, cloth: navy }
    "haha he's gonna lose it when he sees this": [nothing, approve]
    'Trip got called off. Please cancel the order.': reject
- lines: [Cedar Point Cycling Club, Est. 1998]
  art: bicycle
  layout: round_seal
  settings: { product: sticker }
  replies:
    'We were founded in 1989': { words: Cedar Point Cycling Club | Est. 1989 }
    'Pointe has an e on the end': { words: Cedar Pointe Cycling Club | Est. 1998 }
    'Since instead of Est.': { words: Cedar Point Cycling Club | Since 1998 }
    'red bike': { art.color: red }
    'could you do it in just black and white':
      - { colors: black + white }
      - { colors: black + white, inks: 2 }
      - { colors: black, inks: 1 }
    'delete the year':
      - { words: Cedar Point Cycling Club }
      - { words: Cedar Point Cycling Club, shapes: '*' }
      - { words: Cedar Point Cycling Club, 1.curved: '*' }
    "Actually we'd like these as patches to sew on our bags": { product: patch }
    'try a different font': { text.font: '*' }
    'will these hold up in the rain?': nothing
    'go back to the previous one': go_back
- lines: [In Loving Memory, Walter J. Hayes, 1941 - 2026]
  art: dove
  layout: memorial
  settings: { product: card }
  replies:
    "Dad was born in 1942. I'm sorry, I gave you the wrong year.":
      { words: In Loving Memory | Walter J. Hayes | 1942 - 2026 }
    'Please use his full middle name, Walter James Hayes':
      { words: In Loving Memory | Walter James Hayes | 1941 - 2026 }
    'Could you add Forever in Our Hearts below the dates':
      { words: In Loving Memory | Walter J. Hayes | 1941 - 2026 | Forever in Our Hearts }
    'He served 22 years in the Navy and I think an anchor would suit him better than the dove':
      { art: anchor }
    'his name a little larger please': { 2.size: '+' }
    'Mom would like the top line to read Celebrating the Life of':
      { words: Celebrating the Life of | Walter J. Hayes | 1941 - 2026 }
    'The script on his name is too fancy for him. Something plainer please.':
      - { 2.font: sans }
      - { 2.font: serif }
      - { 2.font: slab }
      - { 2.font: block }
    'make all the wording dark blue':
      - { text.color: dark blue }
      - { text.color: navy }
    'The service is Friday, will they be ready by then?': nothing
    "That's perfect, thank you.": approve
- lines: [Rusty Knuckles, Live at the Depot]
  art: skull
  layout: stacked_words
  settings: { inks: 2, garment_color: black }
  replies:
    'its Knucklez with a z': { words: Rusty Knucklez | Live at the Depot }
    'guitar instead of skull': { art: guitar }
    'white ink only':
      - { inks: 1, colors: white }
      - { inks: 1, text.color: white }
    'put the skull under the band name': { 1.place: above }
    'can you make the letters look worn and beat up':
      - { text.worn: true }
      - { text.worn: true, art.worn: true }
      - { 1.worn: true }
    'second line should say Summer Tour 2027': { words: Rusty Knuckles | Summer Tour 2027 }
    'small on the left chest instead':
      - { sides: left_chest }
    'band name smaller skull bigger': { 1.size: '-', art.size: '+' }
    'lets go full color, we got the money now': { inks: null }
    'needs more oomph': nothing
    'nah scrap it': reject
- lines: [Kaylee's Last Fiesta, Scottsdale]
  art: cactus
  layout: groovy_wave
  replies:
    'omg its Kayleigh not Kaylee she would kill me': { words: Kayleigh's Last Fiesta | Scottsdale }
    'can we do Final Fiesta': { words: Kaylee's Final Fiesta | Scottsdale }
    'hot pink for Scottsdale': { 2.color: hot pink }
    'love it!! just make the shirts light pink': { cloth: light pink }
    'add 2027 after scottsdale':
      - { words: Kaylee's Last Fiesta | Scottsdale 2027 }
      - { words: Kaylee's Last Fiesta | Scottsdale | 2027 }
    'were going to Miami now so change the city and do a flamingo instead of the cactus':
      { words: Kaylee's Last Fiesta | Miami, art: flamingo }
    'scottsdale in cursive':
      - { 2.font: script }
      - { 2.font: calligraphy }
    'move the cactus to the bottom':
      - { 1.place: above, 2.place: above }
    'can we get real sequins on it': nothing
    'sending it to the group chat brb': nothing
    'yesss order it': approve
- lines: [Biscuit, Good Boy Since 2019]
  art: dog
  layout: name_portrait
  settings: { product: tote }
  replies:
    'Biscuit is a girl! Good Girl please': { words: Biscuit | Good Girl Since 2019 }
    'name in capitals':
      - { 1.caps: true }
      - { words: BISCUIT | Good Boy Since 2019 }
    'I only want her name, take the other line off': { words: Biscuit }
    'can biscuit be in brown': { 1.color: brown }
    'remove the leaves around the dog': { shapes: '-' }
    "Could you move the bottom line down a touch, it's crowding the name": { 2.y: '+' }
    'make the bag sage green': { cloth: sage green }
    "on second thought I'd use a mug more": { product: mug }
    'how big is the bag?': nothing
    'Forget this one, I want a poster with a lighthouse that says Welcome to Maine': new
- lines: [Room 12 Readers, Mrs. Tran's Class]
  art: owl
  layout: script_swash
  settings: { garment_color: white }
  replies:
    'Ms. not Mrs.': { words: Room 12 Readers | Ms. Tran's Class }
    'they moved me to room 14': { words: Room 14 Readers | Mrs. Tran's Class }
    'Can you add Oak Hill Elementary at the top?':
      { words: Oak Hill Elementary | Room 12 Readers | Mrs. Tran's Class }
    'The kids voted for a turtle as our mascot, so could you switch that out? Everything else is great':
      { art: turtle }
    'yellow shirts so I can spot them on the field trip': { cloth: yellow }
    'make the owl biger': { art.size: '+' }
    'use a more playful font for all of it':
      - { text.font: rounded }
      - { text.font: comic }
      - { text.font: handwritten }
    "Mrs. Tran's Class in red and a little bigger": { 2.color: red, 2.size: '+' }
    'ok one sec': nothing
    'Do you take school purchase orders?': nothing
