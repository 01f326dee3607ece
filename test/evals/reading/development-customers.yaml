- lines: [Cedar Ridge Hawks, Girls Volleyball]
  art: eagle
  layout: varsity_arch
  replies:
    "Should say Girls Basketball, sorry I copied last season's order":
      { words: Cedar Ridge Hawks | Girls Basketball }
    'maroon shirts please': { cloth: maroon }
    'Our school colors are green and gold, can you use those':
      - { colors: green + gold }
      - { colors: green + gold, inks: 2 }
    'add 2027 District Champs at the bottom':
      { words: Cedar Ridge Hawks | Girls Volleyball | 2027 District Champs }
    'Can we get this on a hoodie instead?': { product: hoodie }
    'take out the word Girls': { words: Cedar Ridge Hawks | Volleyball }
    'The booster club is on a tight budget so we need to keep it to one ink color.': { inks: 1 }
    'eagle bigger': { art.size: + }
    'put the whole thing on the back instead of the front': { sides: back }
    'Let me run this by the coach and get back to you': nothing
    'Looks great, send it to print!': approve
- lines: [Okafor Plumbing, Licensed and Insured, 555-0164]
  art: wrench
  layout: logo_lockup
  settings: { garment_color: navy }
  replies:
    'wrong number. 555-0146': { words: Okafor Plumbing | Licensed and Insured | 555-0146 }
    'Change the name to Okafor & Sons Plumbing':
      { words: Okafor & Sons Plumbing | Licensed and Insured | 555-0164 }
    'phone number needs to be bigger, people have to read it from across the yard': { 3.size: + }
    'get rid of the licensed and insured line': { words: Okafor Plumbing | 555-0164 }
    'can you add our website okaforplumbing.com under the phone number':
      { words: Okafor Plumbing | Licensed and Insured | 555-0164 | okaforplumbing.com }
    'make the wrench red': { art.color: red }
    'Just small on the left chest like a work shirt': { sides: left_chest }
    'go with charcoal for the shirt, navy shows every stain': { cloth: charcoal }
    'flip the wrench so it points the other way': { art.mirrored: true }
    'whats the price for 25': nothing
    'good to go': approve
- lines: [Worlds Best Grandpa]
  art: fish
  layout: wide_strip
  settings: { product: mug }
  replies:
    "World's needs an apostrophe":
      - { words: "World's Best Grandpa" }
      - { words: 'World’s Best Grandpa' }
    'The kids call him Pop Pop so could it say that instead of Grandpa? Thank you so much':
      { words: Worlds Best Pop Pop }
    'swap the fish for a tractor': { art: tractor }
    'Add a smaller line underneath that says Love, Ellie and Sam':
      { words: 'Worlds Best Grandpa | Love, Ellie and Sam' }
    'make the letters forest green':
      - { text.color: forest green }
    'no picture, just the words':
      - { art: '' }
      - { art: '', shapes: '*' }
    'actualy can i have it on a tshirt': { product: t-shirt }
    'fish a bit smaller pls': { art.size: '-' }
    'Is the mug dishwasher safe?': nothing
    'aww he is going to love this': [nothing, approve]
- lines: [Priya and Daniel, Save the Date, 'October 9, 2027']
  art: rose
  layout: framed_card
  settings: { product: card }
  replies:
    'Hi! So the venue double booked us (long story) and the date is now October 16, 2027. Could you update it?':
      { words: 'Priya and Daniel | Save the Date | October 16, 2027' }
    'use & instead of and': { words: 'Priya & Daniel | Save the Date | October 9, 2027' }
    'Could our names be in gold?': { 1.color: gold }
    'Please remove the border, it feels a little too formal': { border: false }
    "I'd love a cream background": [{ background: cream }, { cloth: cream }]
    'Please add "Invitation to follow" as the last line':
      { words: 'Priya and Daniel | Save the Date | October 9, 2027 | Invitation to follow' }
    'the date is hard to read, can you make it larger': { 3.size: + }
    'Can we try a tulip rather than the rose': { art: tulip }
    'Make Save the Date burgundy and the rose a little smaller': { 2.color: burgundy, art.size: '-' }
    'Do envelopes come with these?': nothing
    "It's perfect. We approve!": approve
- lines: [Fall Craft Market, Saturday November 6, Millbrook Town Hall, Free Admission]
  art: maple leaf
  layout: event_poster
  settings: { product: poster }
  replies:
    "It's on Sunday November 7, not Saturday November 6":
      { words: Fall Craft Market | Sunday November 7 | Millbrook Town Hall | Free Admission }
    'We forgot the time! Please add 10am - 4pm':
      - { words: Fall Craft Market | Saturday November 6 | Millbrook Town Hall | Free Admission | 10am - 4pm }
      - { words: Fall Craft Market | Saturday November 6 | 10am - 4pm | Millbrook Town Hall | Free Admission }
      - { words: Fall Craft Market | Saturday November 6 10am - 4pm | Millbrook Town Hall | Free Admission }
    'Milbrook only has one L':
      { words: Fall Craft Market | Saturday November 6 | Milbrook Town Hall | Free Admission }
    'delete the last line': { words: Fall Craft Market | Saturday November 6 | Millbrook Town Hall }
    'title in burnt orange': { 1.color: burnt orange }
    'Replace Free Admission with $2 Entry and change Market to Fair':
      { words: Fall Craft Fair | Saturday November 6 | Millbrook Town Hall | $2 Entry }
    'could we have a pumpkin instead of the leaf': { art: pumpkin }
    'put FREE ADMISSION in capitals':
      - { 4.caps: true }
      - {
          4.caps: true,
          words: Fall Craft Market | Saturday November 6 | Millbrook Town Hall | FREE ADMISSION,
        }
    'Can you put a simple border around the whole thing?': { border: true }
    'Can you add a QR code that goes to our facebook page': nothing
    "hmm, something's off but I can't put my finger on it": [nothing, reject]
    "Thanks, I'll show the committee on Tuesday.": nothing
- lines: [Powered by Iced Coffee]
  layout: groovy_wave
  settings: { product: sticker }
  replies:
    'change iced coffee to Matcha': { words: Powered by Matcha }
    'can u add a lil sun':
      - { art: sun }
      - { art: sun, shapes: '-' }
    'do it in pink and orange':
      - { colors: pink + orange }
      - { colors: pink + orange, inks: 2 }
    'i want this on a tote bag': { product: tote }
    'not feeling the font, try a different one': { text.font: '*' }
    'lose the shadow on the letters': { text.shadow: '' }
    'make it say Running on Cold Brew': { words: Running on Cold Brew }
    'all caps':
      - { text.caps: true }
      - { text.caps: true, words: POWERED BY ICED COFFEE }
    'can it be holographic': nothing
    'yesss love it, ill take 50': approve
    'nah i dont like this at all': [reject, retry]
- lines: [Delgado Family Reunion, Lake Tahoe, July 2027]
  art: tree
  layout: arched_headline
  replies:
    'We moved it to Big Bear so please change Lake Tahoe to that':
      { words: Delgado Family Reunion | Big Bear | July 2027 }
    'June not July': { words: Delgado Family Reunion | Lake Tahoe | June 2027 }
    'Good morning, everyone voted and they want royal blue shirts with white lettering. Thanks!':
      - { cloth: royal blue, text.color: white }
      - { cloth: royal blue, text.color: white, inks: 1 }
    'Can the top text be straight instead of curved': { 1.curved: false }
    'add Together Again at the very top':
      - { words: Together Again | Delgado Family Reunion | Lake Tahoe | July 2027 }
    'make the tree green': { art.color: green }
    'Lake Tahoe is hard to read in cursive. Use a plain font for that line.':
      - { 2.font: sans }
      - { 2.font: block }
      - { 2.font: serif }
      - { 2.font: slab }
    'leave the date off so people can wear them again next year':
      { words: Delgado Family Reunion | Lake Tahoe }
    'the tree is to big': { art.size: '-' }
    'Do you have youth sizes too?': nothing
    'Thank you for the quick turnaround': nothing
- lines: [Biscuit, Forever in Our Hearts, 2013 - 2026]
  art: dog
  layout: name_portrait
  settings: { product: canvas }
  replies:
    'He was born in 2012, my mistake.': { words: Biscuit | Forever in Our Hearts | 2012 - 2026 }
    'Could the second line read The Very Best Boy': { words: Biscuit | The Very Best Boy | 2013 - 2026 }
    "I'd like his name a little bigger please": { 1.size: + }
    'can you add a small heart':
      - { art: dog + heart }
      - { shapes: + }
    'All the writing in black please': { text.color: black }
    'Please take the years off, it makes me too sad': { words: Biscuit | Forever in Our Hearts }
    'Could you do the name in a serif font': { 1.font: serif }
    'This is lovely. Could I have it as a poster rather than a canvas?': { product: poster }
    'can you make the dog look exactly like mine? he had one floppy ear': nothing
    "Yes, that's just right. Please go ahead.": approve
- lines: [Reel Legends, Fishing Charter, Key Largo]
  art: shark
  layout: vintage_label
  settings: { garment_color: sand }
  replies:
    'Charters with an s': { words: Reel Legends | Fishing Charters | Key Largo }
    'put FL after Key Largo':
      - { words: Reel Legends | Fishing Charter | Key Largo FL }
      - { words: 'Reel Legends | Fishing Charter | Key Largo, FL' }
    "Don't want the distressed look, make it clean":
      - { text.worn: false, art.worn: false }
      - { text.worn: false }
    'shark might scare the tourists lol. do a dolphin': { art: dolphin }
    'light blue shirt': { cloth: light blue }
    'need it on hats': { product: hat }
    'limit it to 2 colors for screen printing': { inks: 2 }
    'Reel Legends in navy and make Key Largo bigger': { 1.color: navy, 3.size: + }
    'add Capt. Ray on a new line': { words: Reel Legends | Fishing Charter | Key Largo | Capt. Ray }
    'try again, show me something different': [retry, reject]
    'ok': [nothing, approve]
- lines: [Theo is Four, Roar!]
  art: dinosaur
  layout: character_caption
  replies:
    'can it be the number 4 rather than spelled out': { words: Theo is 4 | Roar! }
    'Its for his twin too, so I need the name to be Max on this one': { words: Max is Four | Roar! }
    'remove roar': { words: Theo is Four }
    "He's obsessed with rockets this week, could you do a rocket in place of the dino": { art: rocket }
    'add a balloon next to the dinosaur': { art: dinosaur + balloon }
    'make the writting blue': { text.color: blue }
    'Put the words above the dinosaur':
      - { text.place: above }
      - { 1.place: above }
    'yellow tshirt and make the dinosaur bigger': { cloth: yellow, art.size: + }
    'could Theo is Four be curved like a rainbow': { 1.curved: true }
    'will it get here by the 14th?': nothing
    'I liked the previous version better, can we go back to that': go_back
- lines: [Bloom Where You Are Planted]
  art: sunflower
  layout: script_caps
  settings: { product: tote }
  replies:
    'Can you change the saying to Grow at Your Own Pace': { words: Grow at Your Own Pace }
    'daisy instead': { art: daisy }
    'Love it so far! Could you add a bee?': { art: sunflower + bee }
    'the bag will be black': { cloth: black }
    'text in sage green pls': { text.color: sage green }
    "I'd like my shop name Fern Hollow Florals added at the bottom":
      { words: Bloom Where You Are Planted | Fern Hollow Florals }
    'move the flower below the text':
      - { text.place: above }
    'The sunflower gets a bit lost, could it be larger?': { art.size: + }
    'can you make it pop more': [nothing, { colors: '*' }]
    'How big will the print be on the bag?': nothing
    'Scrap this one. New idea: a mug with a cat that says Not Today': new
- lines: [Iron Oak Barbell Club, Est. 2019]
  art: lion
  layout: round_seal
  settings: { inks: 1, garment_color: black }
  replies:
    'est 2018 not 2019':
      - { words: Iron Oak Barbell Club | Est. 2018 }
      - { words: Iron Oak Barbell Club | est 2018 }
      - { words: Iron Oak Barbell Club | Est 2018 }
    'drop Club': { words: Iron Oak Barbell | Est. 2019 }
    'gorilla instead of lion': { art: gorilla }
    'Print it in gold ink':
      - { colors: gold }
      - { text.color: gold, art.color: gold }
    'army green tees instead of black': { cloth: army green }
    'Can we put it on the front and the back': [{ sides: front + back }, { sides: back + front }]
    'give it a worn vintage texture':
      - { text.worn: true, art.worn: true }
      - { text.worn: true }
      - { look: '*' }
    'stencil font would look tougher, lets do that': { text.font: stencil }
    'switch to hoodies and change the year to 2020':
      { product: hoodie, words: Iron Oak Barbell Club | Est. 2020 }
    'are these 100% cotton': nothing
    'Approved': approve
- lines: [Kaitlyn's Last Rodeo, Nashville 2027]
  art: horse
  layout: western
  replies:
    'omg so cute but she spells it Katelyn': { words: "Katelyn's Last Rodeo | Nashville 2027" }
    "we're going to Austin now instead of Nashville": { words: "Kaitlyn's Last Rodeo | Austin 2027" }
    'hot pink letters!!': { text.color: hot pink }
    'change the horse to a cactus and make the shirts black': { art: cactus, cloth: black }
    'add Bride Squad underneath': { words: "Kaitlyn's Last Rodeo | Nashville 2027 | Bride Squad" }
    'can the bottom line be in cursive': [{ 2.font: script }, { 2.font: calligraphy }]
    'Nashville 2027 a little smaller': { 2.size: '-' }
    'can you take the horse out':
      - { art: '' }
      - { art: '', shapes: '*' }
    'can we get rhinestones on it': nothing
    'sending it to the group chat, one sec': nothing
- lines: [I Paused My Game to Be Here, Your Welcome]
  layout: stacked_words
  settings: { product: hoodie }
  replies:
    "typo, should be You're Welcome": { words: "I Paused My Game to Be Here | You're Welcome" }
    'i dont need the second line':
      - { words: I Paused My Game to Be Here }
      - { words: I Paused My Game to Be Here, shapes: '-' }
    'use a pixel font like an old video game': [{ text.font: pixel }, { 1.font: pixel }]
    'put a ghost above the text': { art: ghost }
    'heather grey hoodie': { cloth: heather grey }
    'Make the main text red': { 1.color: red }
    'its too big, shrink the whole design a bit': { text.size: '-' }
    'can you give the big letters a black outline': { 1.outline: black }
    "My son doesn't wear hoodies it turns out. Regular t shirt please": { product: t-shirt }
    "No, this isn't what I had in mind.": [reject, retry]
