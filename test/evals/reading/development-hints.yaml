# The cases are model-written and model-labelled, by a writer that neither ran the reader nor read its source.
# They lean on replies where a careless reader would change the wrong thing.
# All people and businesses are invented. A list holds outcomes that are all right, the likeliest first.
- lines: [Red Fox Tavern, Cold Beer Warm Food, Est. 1994]
  art: fox
  layout: vintage_label
  replies:
    "We're rebranding as Silver Fox Tavern. Only the wording changes, leave the animal alone":
      { words: Silver Fox Tavern | Cold Beer Warm Food | Est. 1994 }
    'Red Fox Tavern in dark green please': { 1.color: dark green }
    'the fox could be bigger, the drawing I mean': { art.size: '+' }
    'Warm sounds like leftovers. Hot.': { words: Red Fox Tavern | Cold Beer Hot Food | Est. 1994 }
    'take off the bit about beer and food': { words: Red Fox Tavern | Est. 1994 }
    'I bought it in 2003 but it opened in 1991, so go with when it opened':
      { words: Red Fox Tavern | Cold Beer Warm Food | Est. 1991 }
    'Our last shirts were green and I was sick of them. Black this time': { cloth: black }
    "don't touch the name, it's the year that's too small": { 3.size: '+' }
    'keep the fox but lose the border': { border: false }
    'My bartender wanted a wolf on it. I told him to get his own bar.': nothing
    "wouldn't change a thing, print em": approve
- lines: [Big Sister, Violet]
  art: butterfly
  layout: character_caption
  replies:
    'same thing but for Hazel': { words: Big Sister | Hazel }
    'make Violet pink': { 2.color: pink }
    'This one is for the baby so Little instead of Big': { words: Little Sister | Violet }
    'Big Sister smaller': { 1.size: '-' }
    'Violet Rose, she likes her middle name on things': { words: Big Sister | Violet Rose }
    "her brother's shirt has a dinosaur, so on hers I'd like a unicorn": { art: unicorn }
    'I know her name is Violet but she hates purple. yellow shirt please': { cloth: yellow }
    'no name pls, we want to hand it down later': { words: Big Sister }
    'butterfly orange, not the letters': { art.color: orange }
    "She'll be 3 when the baby comes in May": nothing
    'is the butterfly going to crack after a few washes': nothing
- lines: [Green & White Lawn Care, Free Estimates, 555-0177]
  art: leaf
  layout: logo_lockup
  settings: { product: t-shirt, garment_color: heather grey }
  replies:
    "My partner's name is spelled Whyte": { words: Green & Whyte Lawn Care | Free Estimates | 555-0177 }
    'Green has an e at the end': { words: Greene & White Lawn Care | Free Estimates | 555-0177 }
    'If you have questions call my cell, 555-0112. The number on the shirt is right.': nothing
    '0177 is the old landline, print 555-0150': { words: Green & White Lawn Care | Free Estimates | 555-0150 }
    'we charge for estimates now so that has to come off': { words: Green & White Lawn Care | 555-0177 }
    'Feel free to make the leaf smaller': { art.size: '-' }
    'number in red, shirt stays grey': { 3.color: red }
    'Put the word Call before the number': { words: Green & White Lawn Care | Free Estimates | Call 555-0177 }
    'Not hats like I said on the phone, sorry, hoodies': { product: hoodie }
    'Landscaping in place of Lawn Care, and a tree in place of the leaf':
      { words: Green & White Landscaping | Free Estimates | 555-0177, art: tree }
    'make it 30 instead of 20, we hired some guys': nothing
- lines: [Back to School Night, September 9 at 6 PM, Room 6]
  art: apple
  layout: event_poster
  settings: { product: poster }
  replies:
    'They moved me to room 14': { words: Back to School Night | September 9 at 6 PM | Room 14 }
    'time should be 7, room is correct': { words: Back to School Night | September 9 at 7 PM | Room 6 }
    'I need these by September 2': nothing
    "It's on the 16th now, though I'd still like to pick up on the 5th":
      { words: Back to School Night | September 16 at 6 PM | Room 6 }
    'Back to School Night in navy': { 1.color: navy }
    'Parents always get lost. Room number much larger please': { 3.size: '+' }
    "We're calling it Open House this year": { words: Open House | September 9 at 6 PM | Room 6 }
    'add Pizza Provided at the bottom':
      { words: Back to School Night | September 9 at 6 PM | Room 6 | Pizza Provided }
    'I have had 20 years of apples. Pencil, please.': { art: pencil }
    "The wall it's going on is blue so make the background pale yellow": { background: pale yellow }
    '6:30 not 6': { words: Back to School Night | September 9 at 6:30 PM | Room 6 }
    "I'll get back to you once the principal has seen it": nothing
- lines: [Hat Trick Club, Northside Soccer]
  art: soccer ball
  layout: round_seal
  replies:
    'Hat Trick Heroes sounds better than Club': { words: Hat Trick Heroes | Northside Soccer }
    'Hat Trick Club needs to be bigger': { 1.size: '+' }
    'Our rivals wear red so anything but that. Go royal blue for the shirts': { cloth: royal blue }
    'we merged with Southside and are now United Soccer, fix the second line':
      { words: Hat Trick Club | United Soccer }
    'drop the word soccer, the ball makes it obvious': { words: Hat Trick Club | Northside }
    'the word Soccer stays, but swap the ball for a trophy': { art: trophy }
    'actually ON a hat would be hilarious. do that': { product: hat }
    'was going to ask for gold letters but no, make them black': { text.color: black }
    '1 ink. we have 3 teams to buy for': { inks: 1 }
    "The kids stuck last year's stickers all over my van haha": nothing
    'No changes. Go for it': approve
- lines: [Not Today, Maybe Tomorrow]
  art: sloth
  layout: stacked_words
  settings: { product: mug }
  replies:
    'have the top say Nope': { words: Nope | Maybe Tomorrow }
    'second line: Try Again Later': { words: Not Today | Try Again Later }
    'Maybe Never lol change it to that': { words: Not Today | Maybe Never }
    'Not Today in teal': { 1.color: teal }
    'I cant pick up today, maybe tomorrow?': nothing
    'make it say Go Back to Bed and nothing else': { words: Go Back to Bed }
    'question mark after tomorrow': { words: 'Not Today | Maybe Tomorrow?' }
    "the words aren't too small, the sloth is too big": { art.size: '-' }
    'no no keep the sloth, just ADD a moon': [{ art: sloth + moon }, { art: moon + sloth }]
    'She has my cat mug on her desk already so this one should go on a tote': { product: tote }
    'not bad at all': [nothing, approve]
- lines: [Happy 50th, Frank & Rose, 1975 - 2025]
  art: heart
  layout: ribbon_crest
  replies:
    'Mother goes by Rosie': { words: Happy 50th | Frank & Rosie | 1975 - 2025 }
    'Could the picture be a rose, for her name': { art: rose }
    'To be frank the heart is a bit large': { art.size: '-' }
    'My sister informs me they married in 1970, which makes it the 55th. Please correct both.':
      { words: Happy 55th | Frank & Rose | 1970 - 2025 }
    'Put Rose before Frank. Ladies first': { words: Happy 50th | Rose & Frank | 1975 - 2025 }
    'It looks like a birthday. Add the word Anniversary after 50th':
      [
        { words: Happy 50th Anniversary | Frank & Rose | 1975 - 2025 },
        { words: Happy 50th | Anniversary | Frank & Rose | 1975 - 2025 },
      ]
    'We did silver for their 25th. This time the heart should be gold.': { art.color: gold }
    "I don't mind the names, it is the dates I would like larger": { 3.size: '+' }
    'Please make the shirts navy. Thank you, Linda & Tom': { cloth: navy }
    'We are expecting about 60 people': nothing
    'I thought the year was wrong but I checked and 1975 is right after all': [nothing, approve]
- lines: [Navy Mom, Proud of My Sailor]
  art: anchor
  layout: varsity_arch
  settings: { product: t-shirt, garment_color: white }
  replies:
    'This is for my husband so Navy Dad': { words: Navy Dad | Proud of My Sailor }
    'Navy Mom in red': { 1.color: red }
    'can the shirt itself be navy too': { cloth: navy }
    'both my boys enlisted so Sailors': { words: Navy Mom | Proud of My Sailors }
    'Our instead of My': { words: Navy Mom | Proud of Our Sailor }
    "he's on a ship but I still like the anchor, only make it gold": { art.color: gold }
    "I'd never wear it with the top all bent like that. Straight across please": { 1.curved: false }
    "I don't want it on the front. Back only.": { sides: back }
    'under the last line put Come Home Safe': { words: Navy Mom | Proud of My Sailor | Come Home Safe }
    'My other son is Army, I might do one for him someday': nothing
    "Please don't print yet!! still waiting on sizes": nothing
- lines: [Small Batch Bakery, Bold Flavor, Open 7 Days]
  art: croissant
  layout: logo_lockup
  replies:
    'Small Batch bigger': { 1.size: '+' }
    'Change Bold to Big': { words: Small Batch Bakery | Big Flavor | Open 7 Days }
    'we close mondays now so its 6 days': { words: Small Batch Bakery | Bold Flavor | Open 6 Days }
    'need them in 10 days, doable?': nothing
    "We're Canadian, Flavour takes a u": { words: Small Batch Bakery | Bold Flavour | Open 7 Days }
    'Bold Flavor in a script font': [{ 2.font: script }, { 2.font: calligraphy }]
    'flour shows on black and coffee shows on white. heather grey shirts': { cloth: heather grey }
    'donuts outsell croissants 5 to 1, so show one of those': { art: donut }
    'remove everything except the name and the croissant': { words: Small Batch Bakery }
    'Looks great, print it, oh wait, Bakehouse not Bakery':
      { words: Small Batch Bakehouse | Bold Flavor | Open 7 Days }
    'two smalls and one large': nothing
- lines: [Eagles, Brown, '12']
  art: eagle
  layout: jersey
  settings: { product: t-shirt, garment_color: white }
  replies:
    'Next kid is Gray, number 4': { words: Eagles | Gray | 4 }
    'Brown should be in green': { 2.color: green }
    'make the bird brown': { art.color: brown }
    'hes 12 years old, his NUMBER is 21 sorry': { words: Eagles | Brown | 21 }
    'we need 14 of them': nothing
    "The team's full name is Golden Eagles, please use that": { words: Golden Eagles | Brown | 12 }
    'add Jr after Brown': [{ words: Eagles | Brown Jr | 12 }, { words: Eagles | Brown Jr. | 12 }]
    'take the eagle off but leave the word Eagles': { art: '' }
    'name smaller number bigger': [{ 2.size: '-', 3.size: '+' }, { 1.size: '-', 3.size: '+' }]
    'white was for home games, this is the maroon jersey': { cloth: maroon }
    'just the number gets a gold outline': { 3.outline: gold }
- lines: [Mama Bear, Est. 2021]
  art: bear
  layout: script_caps
  replies:
    'Papa': { words: Papa Bear | Est. 2021 }
    'bear with me, one more change: 2022': { words: Mama Bear | Est. 2022 }
    'make it Mama Llama but hang on to the bear pic, its an inside joke': { words: Mama Llama | Est. 2021 }
    "I can't bear tiny print, make the Est. line larger": { 2.size: '+' }
    'not the whole thing in terracotta, only Mama Bear': { 1.color: terracotta }
    'under the year add the kids, Olive and Jade':
      [{ words: Mama Bear | Est. 2021 | Olive and Jade }, { words: Mama Bear | Est. 2021 | Olive | Jade }]
    'olive for the shirt': { cloth: olive }
    "Don't make the bear any bigger, if anything shrink it": { art.size: '-' }
    "bear's facing the wrong way": { art.mirrored: true }
    'I saw one with mountains at the fair and yours is so much nicer': [nothing, approve]
    'would a hoodie cost a lot more? dont switch it yet': nothing
- lines: [Orange County Book Club, Read Between the Wines]
  art: book
  layout: arched_headline
  settings: { product: tote }
  replies:
    "Wines is not a typo by the way, it's our little joke": nothing
    "Two of our ladies don't drink, so we had better say Lines":
      { words: Orange County Book Club | Read Between the Lines }
    "It's Orange Park, not County": { words: Orange Park Book Club | Read Between the Wines }
    'take Orange County out, half of us moved away': { words: Book Club | Read Between the Wines }
    'Can I book a pickup for Thursday?': nothing
    "I'd like the book to be orange": { art.color: orange }
    'Read should be Reading': { words: Orange County Book Club | Reading Between the Wines }
    "Joan wanted pink and Barb wanted teal but I'm paying, so plum lettering": { text.color: plum }
    'The top is fine as it is. The bottom I would like in a serif, like a novel.': { 2.font: serif }
    'an owl with the book, not instead of it': [{ art: book + owl }, { art: owl + book }]
    'We all have too many totes and nobody wants a shirt. Mugs!': { product: mug }
- lines: [Shadow Ridge Ranch, Trail Rides, Border Town Texas]
  art: horse
  layout: western
  replies:
    'get rid of Border Town, just Texas': { words: Shadow Ridge Ranch | Trail Rides | Texas }
    'Shadow Ridge Ranch oughta be bigger': { 1.size: '+' }
    'put a shadow on the ranch name': { 1.shadow: '*' }
    "my old shirts are all worn and faded so these can't come soon enough": nothing
    'Trail Rides & Lessons': { words: Shadow Ridge Ranch | Trail Rides & Lessons | Border Town Texas }
    'abbreviate Texas to TX': { words: Shadow Ridge Ranch | Trail Rides | Border Town TX }
    'Shadow was a black horse. make him black': { art.color: black }
    'rough up the horse so it looks weathered, letters stay as they are': { art.worn: true }
    'sand color shirts, dark ones are murder in August': { cloth: sand }
    'add a cactus. no hold on, forget the cactus, just make the horse bigger': { art.size: '+' }
    'Wife says cancel. I say print it. Print it.': approve
- lines: [Thank You, Coach Dana, From the Sharks]
  art: shark
  layout: framed_card
  settings: { product: card }
  replies:
    'Thank you!': nothing
    'make the top Thank You So Much': { words: Thank You So Much | Coach Dana | From the Sharks }
    "Thank you, it's Dayna though": { words: Thank You | Coach Dayna | From the Sharks }
    "Hi this is Priya, Sam's mom. Could the coach's name be in blue?": { 2.color: blue }
    'Love instead of From': { words: Thank You | Coach Dana | Love the Sharks }
    "we're the Tiger Sharks officially, update the last line":
      { words: Thank You | Coach Dana | From the Tiger Sharks }
    "shark's a bit scary for a card. dolphin? team name stays obviously": { art: dolphin }
    'Thank You bigger, thank you': { 1.size: '+' }
    'light blue behind everything, like pool water': { background: light blue }
    'Can I pay by card?': nothing
    'also, separately, could you design a banner with a trophy that says League Champions': new
- lines: [Class of 2026, Lincoln High, Seniors]
  art: graduation cap
  layout: varsity_arch
  settings: { product: hoodie, garment_color: black }
  replies:
    'make the cap gold': { art.color: gold }
    'my brother got his here in 2023 and they held up great': nothing
    'this ones for the juniors so 2027 and Juniors': { words: Class of 2027 | Lincoln High | Juniors }
    "can u do '26 instead of the full year": { words: "Class of '26 | Lincoln High | Seniors" }
    'admin wants it to be the full Lincoln High School':
      { words: Class of 2026 | Lincoln High School | Seniors }
    'no cap this goes hard': [nothing, approve]
    'remove the cap, looks like clipart': { art: '' }
    "grad is in june nobody's wearing a hoodie. tees": { product: t-shirt }
    'last years class did black so we cant. forest green': { cloth: forest green }
    'seniors should b the biggest thing on there': [{ 3.largest: true }, { 3.size: '+' }]
    "everything's good except Lincoln High, that should be white": { 2.color: white }
- lines: [Second Chance Rescue, Adopt Don't Shop]
  art: cat
  layout: illustrated_badge
  settings: { product: sticker }
  replies:
    'Second Chance Rescue in purple': { 1.color: purple }
    'second line in purple': { 2.color: purple }
    'put Cat between Chance and Rescue': { words: Second Chance Cat Rescue | Adopt Don't Shop }
    'We take dogs too, could one join the cat?': [{ art: cat + dog }, { art: dog + cat }]
    "We don't do dogs so I'm glad you went with a cat": [nothing, approve]
    "Don't Shop upsets our pet store sponsor. Use Adopt a Friend":
      { words: Second Chance Rescue | Adopt a Friend }
    'needs a comma after Adopt': { words: "Second Chance Rescue | Adopt, Don't Shop" }
    "black cats are the last to get adopted so let's make ours black": { art.color: black }
    'On second thought the paw print you suggested is better than the cat': [{ art: paw print }, { art: paw }]
    "they're for people's water bottles and mugs, are they waterproof?": nothing
    'Volunteers want this on t-shirts rather than stickers, teal ones': { product: t-shirt, cloth: teal }
    'undo that please, I liked it before I meddled': go_back
- lines: [Left Lane Driving School, Pass the First Time, Call 555-0121]
  art: car
  layout: round_seal
  replies:
    'Left Lane is now Fast Lane': { words: Fast Lane Driving School | Pass the First Time | Call 555-0121 }
    'Students never call. Text, same number':
      { words: Left Lane Driving School | Pass the First Time | Text 555-0121 }
    'last two digits are flipped, should end 12':
      { words: Left Lane Driving School | Pass the First Time | Call 555-0112 }
    "lawyer says we can't promise they pass. delete that line":
      { words: Left Lane Driving School | Call 555-0121 }
    'flip the car': { art.mirrored: true }
    'pocket size on the left chest is all I need': { sides: left_chest }
    'our cars are white but in the drawing yellow is more better': { art.color: yellow }
    'I no want School, I want Academy':
      { words: Left Lane Driving Academy | Pass the First Time | Call 555-0121 }
    'the phone is not enough big': { 3.size: '+' }
    'First time ordering from you, do I pay before or after?': nothing
    "I'll pass, thanks. Too expensive for us.": reject
- lines: [Gone Fishing, Grandpa Ray, Retired 2025]
  art: fish
  layout: arched_headline
  settings: { product: t-shirt, garment_color: navy }
  replies:
    "drop the g on Fishing so it's Fishin'": { words: "Gone Fishin' | Grandpa Ray | Retired 2025" }
    'he started there in 1985 and they talked him into staying until 2026, so update the year':
      { words: Gone Fishing | Grandpa Ray | Retired 2026 }
    'Grandma is ordering this but the kids call him Pop Pop, so Pop Pop Ray':
      { words: Gone Fishing | Pop Pop Ray | Retired 2025 }
    'he always says the fish was bigger than that 😂 make it so': { art.size: '+' }
    "It's a surprise so please don't put Ray's name on the package": nothing
    'neither the name nor the year, just Gone Fishing': { words: Gone Fishing }
    "He owns nothing but navy. Let's shake it up with a red one": { cloth: red }
    'Gone Fishing yellow and the fish green': { 1.color: yellow, art.color: green }
    'a boat might be nicer than the fish, he never catches any': { art: boat }
    'Finally in front of Retired': { words: Gone Fishing | Grandpa Ray | Finally Retired 2025 }
    "I'd approve it if his name weren't so tiny": { 2.size: '+' }
    "Ignore my voicemail about making it green. It's right as is, go ahead and print": approve
