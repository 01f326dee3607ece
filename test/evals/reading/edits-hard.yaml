# Held out: score these once, and do not train or tune on them.
# The cases are model-written and model-labelled, by a writer that neither ran the reader nor read its source.
# Each reply is labelled by what the customer means. A list holds outcomes that are all right, the likeliest first.
- lines: [Greenfield Roofing, Free Estimates, 555-0137]
  art: house
  layout: logo_lockup
  settings: { product: t-shirt, garment_color: white }
  replies:
    'last two digits are flipped, its 73': { words: Greenfield Roofing | Free Estimates | 555-0173 }
    'Roofers in white wont last till lunch. Charcoal.': { cloth: charcoal }
    'We started charging for estimates in January so that line has to come off':
      { words: Greenfield Roofing | 555-0137 }
    'i know the name has green in it but i want the house red like our trucks': { art.color: red }
    'Company name is fine as is. Its the number nobody will see from the ground': { 3.size: '+' }
    'Greenfeld. No i. Everybody gets it wrong dont feel bad':
      { words: Greenfeld Roofing | Free Estimates | 555-0137 }
    'guys are facing the roof all day so print goes on the back': { sides: back }
    'swap Estimates for Inspections + orange shirts, thx':
      { words: Greenfield Roofing | Free Inspections | 555-0137, cloth: orange }
    'Accountant says we can afford 1 ink and not a drop more': { inks: 1 }
    'my last printer made the logo huge and it cracked after two washes. do yours hold up?': nothing
    'on a ladder, will look tonite': nothing
    "Wouldn't change a thing. Run em": approve
- lines: [Happy 80th Birthday, Grandma Rose]
  art: butterfly
  layout: name_portrait
  replies:
    'Dear Sir or Madam, I am embarrassed to say I have counted wrong. Mother was born in the spring and this will be her 85th. Kindly correct it. With thanks, Lorraine':
      { words: Happy 85th Birthday | Grandma Rose }
    'none of the kids call her grandma, shes Nonna': { words: Happy 80th Birthday | Nonna Rose }
    'Could Grandma Rose be in purple? She has worn it every Sunday since I can remember': { 2.color: purple }
    'given her name it seems silly to have a butterfly and not a rose': { art: rose }
    'THE BUTTERFLY IS LOVELY BUT IT TAKES UP TOO MUCH ROOM': { art.size: '-' }
    "She doesn't wear tee shirts, come to think of it. She does drink tea all day, so let's make it a mug.":
      { product: mug }
    "she'd kill me if her age was on it, just Happy Birthday on that line":
      { words: Happy Birthday | Grandma Rose }
    'At the very bottom I would like it to say We Love You if there is room':
      { words: Happy 80th Birthday | Grandma Rose | We Love You }
    "my sister wanted pink letters but I'm the one paying and I say teal": { text.color: teal }
    'She used to keep a big garden full of yellow tulips. This brought a tear to my eye.': [nothing, approve]
    'Is it safe to put my card number in here or should I telephone': nothing
- lines: [Northgate Tigers, Okonkwo, '23']
  art: tiger
  layout: jersey
  replies:
    '23 is taken by a senior, he gets 32': { words: Northgate Tigers | Okonkwo | 32 }
    'same thing but for Lindqvist, number 8': [{ words: Northgate Tigers | Lindqvist | 8 }, new]
    'refs complained last year they couldnt see the numbers. go up on that': { 3.size: '+' }
    "The other team wears red so we can't. Put us in black jerseys": { cloth: black }
    'number in gold, dont touch the rest': { 3.color: gold }
    'league rule, no player names for under 12s': { words: Northgate Tigers | 23 }
    'can the tiger look the other direction': { art.mirrored: true }
    'Northgate is two words btw': { words: North Gate Tigers | Okonkwo | 23 }
    'give the 23 a white outline n shrink the tiger some': { 3.outline: white, art.size: '-' }
    'we need 14 total, 6 small 5 medium 3 large': [nothing, approve]
    'we beat the Wolves 31 to 17 last nite!!': nothing
- lines: [Harvest Moon Market, Saturday October 12, 9am to 2pm, Town Hall Lawn]
  art: pumpkin
  layout: event_poster
  settings: { product: poster }
  replies:
    'Council pushed us back a week, so the 19th':
      { words: Harvest Moon Market | Saturday October 19 | 9am to 2pm | Town Hall Lawn }
    'Start time is right but we now close at 4':
      { words: Harvest Moon Market | Saturday October 12 | 9am to 4pm | Town Hall Lawn }
    "Hi team, following this morning's meeting the venue is now Millpond Park. Everything else stands. Best, Dana":
      { words: Harvest Moon Market | Saturday October 12 | 9am to 2pm | Millpond Park }
    'the 12th is a sunday, my bad. date stays, fix the day':
      { words: Harvest Moon Market | Sunday October 12 | 9am to 2pm | Town Hall Lawn }
    'People keep asking what it costs. Stick Free Entry on the end':
      { words: Harvest Moon Market | Saturday October 12 | 9am to 2pm | Town Hall Lawn | Free Entry }
    'pumpkin says halloween to me and this isnt that. apple?': { art: apple }
    "It's going up on a white wall so the background needs some colour, pale yellow I think":
      { background: pale yellow }
    'I had to hunt for the date. It should be a lot more prominent': [{ 2.size: '+' }, { 2.largest: true }]
    'hours in red, location a touch smaller': { 3.color: red, 4.size: '-' }
    'this will hang across main street so we need it as a banner not a poster': { product: banner }
    'If it rains we may move to the 26th but leave it for now': [nothing, approve]
    'Can I collect Thursday October 3 around 10am?': nothing
- lines: [Not Before Coffee]
  art: sloth
  layout: groovy_wave
  settings: { product: mug }
  replies:
    'lol she doesnt even drink coffee i forgot. matcha': { words: Not Before Matcha }
    'ngl the sloth is kinda creepy can it b a cat': { art: cat }
    'words hot pink pls n ty': { text.color: hot pink }
    'sloth is smol. make him chonky big': { art.size: '+' }
    'keep my guy the sloth but give him a moon': [{ art: sloth + moon }, { art: moon + sloth }]
    'wait can this be a sticker instead i already have like 9 mugs': { product: sticker }
    'its giving my moms 70s wallpaper 😭 do a typewriter font': { text.font: typewriter }
    'needs a My before coffee': { words: Not Before My Coffee }
    'no animal just the words': { art: '' }
    'bro the sloth is literally me': [nothing, approve]
    'eh not feelin it, cook up another one': [retry, reject]
- lines: [In Loving Memory, Walter J. Brown, 1941 - 2025]
  art: dove
  layout: memorial
  settings: { product: t-shirt, garment_color: white }
  replies:
    'Our surname has an e on the end. Browne.': { words: In Loving Memory | Walter J. Browne | 1941 - 2025 }
    'I found his birth certificate and Dad was born in 1943, we had it wrong all these years':
      { words: In Loving Memory | Walter J. Brown | 1943 - 2025 }
    'He never used the middle initial, please leave it out':
      { words: In Loving Memory | Walter Brown | 1941 - 2025 }
    'He asked that nobody wear black to the service, so we would like the shirts light blue.':
      { cloth: light blue }
    'Dad was twenty years in the Navy. An anchor would mean more to us than the bird.': { art: anchor }
    "Please put Mr. Brown's name in navy": { 2.color: navy }
    'The top line feels like a funeral home. Could it read Gone Fishing':
      { words: Gone Fishing | Walter J. Brown | 1941 - 2025 }
    "the years don't need to be so large, it's him we want people to see":
      [{ 3.size: '-' }, { 3.size: '-', 2.size: '+' }]
    'Would you make the dove gold and take the dates away':
      { art.color: gold, words: In Loving Memory | Walter J. Brown }
    'Sorry for the slow reply, it has been a heavy week.': nothing
    'Mom has seen it and says not to alter a single letter. Please go ahead.': approve
- lines: [Panaderia La Estrella, Fresh Bread Daily, Since 1998]
  art: croissant
  layout: vintage_label
  settings: { product: tote }
  replies:
    'Hello, the year is no correct. We open in 1989':
      { words: Panaderia La Estrella | Fresh Bread Daily | Since 1989 }
    'Estrella is meaning star, so better you put a star and not the croissant': { art: star }
    'please the second line in spanish: Pan Fresco Cada Dia':
      { words: Panaderia La Estrella | Pan Fresco Cada Dia | Since 1998 }
    'the bag I want color black, the letters color white': { cloth: black, text.color: white }
    'Is possible the croissant more big? Letters is ok': { art.size: '+' }
    'my husband say Since 1998 make us look old. erase please':
      { words: Panaderia La Estrella | Fresh Bread Daily }
    'Only the name of the store in red. The others no': { 1.color: red }
    'we sell also cakes so Fresh Bread and Cakes Daily':
      { words: Panaderia La Estrella | Fresh Bread and Cakes Daily | Since 1998 }
    'not for bag, sorry I explain bad. Is for sticker to close the boxes': { product: sticker }
    'How much is if I make 200 and how much if 500': nothing
    'sorry for my english, my daughter help me tomorrow': nothing
- lines: [Camp Black Bear, Staff 2027]
  art: tent
  layout: illustrated_badge
  settings: { product: t-shirt, garment_color: sand }
  replies:
    'These ones are for the kids so Camper rather than Staff': { words: Camp Black Bear | Camper 2027 }
    'Camp Black Bear in dark green please': { 1.color: dark green }
    'we sleep in cabins, nobody here has ever seen a tent. use a bear': { art: bear }
    'If we skip the year I can hand out leftovers next summer': { words: Camp Black Bear | Staff }
    'Counselors have to be easy to spot at the lake and sand just blends in. Red shirts.': { cloth: red }
    'love the tent, wouldnt mind a campfire next to it': [{ art: tent + campfire }, { art: campfire + tent }]
    'Mornings are about 45 degrees up here, hoodies make more sense. Forest green ones':
      { product: hoodie, cloth: forest green }
    'just a little one over the heart, like where a pocket would be': { sides: left_chest }
    'i said 2027 but i ment 2028': { words: Camp Black Bear | Staff 2028 }
    "the tent doesn't need to be any bigger, in case you were wondering": [nothing, approve]
    'ugh I shouldnt have messed with it. can I have the one from before': go_back
- lines: [Katelyn & Marc, Are Getting Married, May 6 2028]
  art: rose
  layout: framed_card
  settings: { product: card }
  replies:
    "He's Mark with a k, and I'm spelled right for once!":
      { words: Katelyn & Mark | Are Getting Married | May 6 2028 }
    "It's Caitlin not Katelyn": { words: Caitlin & Marc | Are Getting Married | May 6 2028 }
    'May we have June in place of May? Same day, the barn was double booked':
      { words: Katelyn & Marc | Are Getting Married | June 6 2028 }
    'My mother thinks the ampersand is lazy. Please write out the word.':
      { words: Katelyn and Marc | Are Getting Married | May 6 2028 }
    'that box around everything makes it look like a diploma': { border: false }
    "Bridesmaids are in sage but I'd like the flower itself lavender": { art.color: lavender }
    'our names in gold and the date a little bigger :)': { 1.color: gold, 3.size: '+' }
    'put his name first, mine second': { words: Marc & Katelyn | Are Getting Married | May 6 2028 }
    'Under the date we need Invitation to Follow so people quit asking for details':
      { words: Katelyn & Marc | Are Getting Married | May 6 2028 | Invitation to Follow }
    'do envelopes come with, and are they white or cream?': nothing
    "We've decided to elope so we won't be needing these after all. Sorry!": reject
- lines: [Eastbrook Owls, Swim Team]
  art: owl
  layout: varsity_arch
  settings: { product: hoodie, garment_color: navy }
  replies:
    'the divers will riot. Swim & Dive on the bottom line': { words: Eastbrook Owls | Swim & Dive }
    'Navy hoodie stays. Lettering needs to be gold to match the caps': { text.color: gold }
    'not a fan of the rainbow shape on the school name, flatten it out': { 1.curved: false }
    'JV already has navy. varsity wants maroon': { cloth: maroon }
    'owl is eating the whole sweatshirt': { art.size: '-' }
    'AD says its Eastbrooke w/ an e, and he wants Swim Team bigger':
      { words: Eastbrooke Owls | Swim Team, 2.size: '+' }
    'can the letters look beat up like an old gym shirt':
      [{ text.worn: true }, { text.worn: true, art.worn: true }]
    'Pool deck is a sauna, no one will wear a hoodie. Tees': { product: t-shirt }
    'we won!!! add State Champions underneath everything':
      { words: Eastbrook Owls | Swim Team | State Champions }
    'One parent asked for pink and I told her absolutely not.': nothing
    'Booster club signed off, no changes, send it to press': approve
- lines: [Accounts Payable, We Excel, Under Pressure]
  art: light bulb
  layout: stacked_words
  settings: { product: mug }
  replies:
    'Apologies, wrong department. These are for Receivable.':
      { words: Accounts Receivable | We Excel | Under Pressure }
    'Could Under Pressure be green? Spreadsheet joke.': { 3.color: green }
    'HR would prefer we not mention pressure. Please drop the last line.':
      { words: Accounts Payable | We Excel }
    "Good afternoon. Our brand guide does not allow blue, as that is a competitor's colour. All of the text should be in orange. Regards, Facilities":
      { text.color: orange }
    'The bulb reads as IT. They won an award, so a trophy would fit better': { art: trophy }
    'We Excel is the punchline, it ought to be the biggest thing on there':
      [{ 2.largest: true }, { 2.size: '+' }]
    "Half the team is remote and mugs break in the mail. Let's switch to totes.": { product: tote }
    'full stop after Pressure pls': { words: Accounts Payable | We Excel | Under Pressure. }
    'dept name smaller, bulb yellow': { 1.size: '-', art.color: yellow }
    'Please change the name on the invoice to Halvorsen Group': nothing
    'I am out of the office until Monday the 14th with limited access to email.': nothing
- lines: [Tess's Last Ride, Austin 2027]
  art: cowboy boot
  layout: western
  replies:
    'flights were insane so were doing Tulsa now': { words: Tess's Last Ride | Tulsa 2027 }
    'last ride sounds like she died 💀 Last Rodeo': { words: Tess's Last Rodeo | Austin 2027 }
    'only the bride gets white!! these need to be light pink shirts': { cloth: light pink }
    'boot pink. JUST the boot': { art.color: pink }
    'she has an actual horse so obvi that instead of the boot': { art: horse }
    "Austin is also her ex's name lmaooo get it off, just leave the year": { words: Tess's Last Ride | 2027 }
    'city n year in cursive maybe?': [{ 2.font: script }, { 2.font: calligraphy }]
    "make it Tessa's and make the boot bigger": { words: Tessa's Last Ride | Austin 2027, art.size: '+' }
    'was gonna say black letters but actually no, brown': { text.color: brown }
    'dropping it in the group chat brb': nothing
    'ok separate thing, i also need a poster with a cactus that says Welcome Cowgirls': new
- lines: [Little Creek Anglers, Catch and Release, Est. 1974]
  art: fish
  layout: round_seal
  replies:
    'Little Creek Anglers could stand to be larger': { 1.size: '+' }
    'We eat what we catch, young man. Put Tight Lines there instead of Catch and Release.':
      { words: Little Creek Anglers | Tight Lines | Est. 1974 }
    'Checked the minutes book... club was founded two years earlier than that, 1972':
      { words: Little Creek Anglers | Catch and Release | Est. 1972 }
    'Spell out Established. I do not care for abbreviations':
      { words: Little Creek Anglers | Catch and Release | Established 1974 }
    'fish is swimming the wrong way': { art.mirrored: true }
    'The fellows would sooner have it on a hat. We all have drawers full of shirts.': { product: hat }
    'Make the fish green. Sent from my iPad': { art.color: green }
    'there is no Little, its just what the locals say. Official name is Cedar Creek Anglers':
      { words: Cedar Creek Anglers | Catch and Release | Est. 1974 }
    'Dues only stretch to two colors of ink. Olive for the shirt.': { inks: 2, cloth: olive }
    'The one I landed in 1988 was a good deal bigger than that ha ha': nothing
    'what does vector mean': nothing
- lines: [Milo is Three, Hear Me Roar]
  art: dinosaur
  layout: character_caption
  replies:
    'as of this morning dinosaurs are over and its all lions. toddlers man': { art: lion }
    'can u use the number instead of writing three': { words: Milo is 3 | Hear Me Roar }
    'mylo with a y': { words: Mylo is Three | Hear Me Roar }
    'he says it Rawr so can we spell it like that': { words: Milo is Three | Hear Me Rawr }
    'dino orange, shirt navy': { art.color: orange, cloth: navy }
    'dont make the dinosaur smaller but the roar line needs to be bigger': { 2.size: '+' }
    "He'd flip if there was a balloon in there with the dino":
      [{ art: dinosaur + balloon }, { art: balloon + dinosaur }]
    'theres going to be chocolate cake so nothing light, make the shirt black': { cloth: black }
    'the bottom saying isnt doing anything for me, we can live without it': { words: Milo is Three }
    'his brother is 6 and is gonna be so jealous': [nothing, approve]
    'he wears a 4T does that run small': nothing
- lines: [Violet's Garden, Cut Flowers and Herbs]
  art: tulip
  layout: script_caps
  settings: { product: sticker }
  replies:
    "Violet's Garden in dark green, it's my name not a colour request!": { 1.color: dark green }
    'deer ate all the herbs so just Cut Flowers this season': { words: Violet's Garden | Cut Flowers }
    'Tulips are done by May and I sell through September. Sunflower is more honest': { art: sunflower }
    "Customers can't make out the loopy writing on the name. Something plain there please":
      [{ 1.font: sans }, { 1.font: serif }, { 1.font: block }, { 1.font: slab }, { 1.font: rounded }]
    'second line feels like its SHOUTING, normal upper and lower case please': { 2.caps: false }
    'gardens plural': { words: Violet's Gardens | Cut Flowers and Herbs }
    'tack on my number at the bottom, 555-0192': { words: Violet's Garden | Cut Flowers and Herbs | 555-0192 }
    'Could it have a frame round it? It sort of floats at the moment': { border: true }
    'coral tulip, and Fresh in place of Cut':
      { art.color: coral, words: Violet's Garden | Fresh Flowers and Herbs }
    "They'll be going on brown paper wraps. Will they stay stuck if it gets damp?": nothing
    'cant find anything wrong with it, lets order': approve
- lines: [Harbor Point 5K, Run for the Library, Finisher]
  art: lighthouse
  layout: ribbon_crest
  replies:
    'course got doubled, its a 10K now': { words: Harbor Point 10K | Run for the Library | Finisher }
    'This batch is for the people handing out water, so it should say Volunteer where it says Finisher':
      { words: Harbor Point 5K | Run for the Library | Volunteer }
    "We're in Canada, Harbour needs its u": { words: Harbour Point 5K | Run for the Library | Finisher }
    "lots of our folks don't run. Walk for the Library is friendlier":
      { words: Harbor Point 5K | Walk for the Library | Finisher }
    "Nice lighthouse, but it's a library fundraiser and a book would say that quicker": { art: book }
    'bib gets pinned on the front and would cover all this. other side please': { sides: back }
    'police want us visible on the road, yellow tees w black text': { cloth: yellow, text.color: black }
    'they earned that word Finisher, dont hide it. size it up': { 3.size: '+' }
    "Sorry, I didn't mean the words should be red, I meant the lighthouse": { art.color: red }
    "Last year's were purple and we had 40 left over": nothing
    'Three of us looked and none of us like it. Could you start fresh with the same wording?': [retry, reject]
- lines: [Best Dog Dad, Love Pepper]
  art: dog
  layout: arched_headline
  replies:
    'its for my wife so Mom': { words: Best Dog Mom | Love Pepper }
    'we just adopted a second one! Love Pepper and Olive': { words: Best Dog Dad | Love Pepper and Olive }
    'needs a comma after love otherwise it sounds like he loves pepper the spice':
      { words: 'Best Dog Dad | Love, Pepper' }
    'pepper is a brown dog, can the pic match': { art.color: brown }
    'she sheds white hair on everything so def not a black shirt. heather grey': { cloth: heather grey }
    'doesnt look like her tbh, a paw print would be safer': [{ art: paw print }, { art: paw }]
    'Ever should go after Dad': { words: Best Dog Dad Ever | Love Pepper }
    'top line blue bottom line orange (his team)': { 1.color: blue, 2.color: orange }
    'id like Love Pepper to look like somebody wrote it by hand':
      [{ 2.font: handwritten }, { 2.font: script }]
    'the cat is going to feel left out but too bad': [nothing, approve]
    'pls dont put what it is on the box, he gets the mail': nothing
- lines: [Make It Bigger, Ironworks Barbell Club]
  art: bear
  layout: stacked_words
  settings: { product: t-shirt, garment_color: black }
  replies:
    'Make It Bigger should be red': { 1.color: red }
    'slogan change: Make It Heavier': { words: Make It Heavier | Ironworks Barbell Club }
    'dont need Club. Ironworks Barbell is the legal name': { words: Make It Bigger | Ironworks Barbell }
    'gym name gets lost, thats the part im paying to advertise': [{ 2.size: '+' }, { 2.largest: true }]
    "bear's too cuddly. wolf": { art: wolf }
    'all the text in that army crate stencil look': { text.font: stencil }
    'chalk shows on black. army green tees, and knock the bear down a size':
      { cloth: army green, art.size: '-' }
    'letters are jammed together, let em breathe': { text.spacing: '+' }
    'forget the bear altogether, dont replace it w anything': { art: '' }
    'Make It Bigger is what our coach yells every set, members are gonna crack up': [nothing, approve]
    'not approving yet, partner has to see it': nothing
