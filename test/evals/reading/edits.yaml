# Held out: score these once, and do not train or tune on them.
# The cases are model-written and model-labelled, by a writer that neither ran the reader nor read its source.
# Each reply is labelled by what the customer means. A list holds outcomes that are all right, the likeliest first.
- lines: [Brandt Tree Service, Trimming and Removal, 555-0127]
  art: pine tree
  layout: logo_lockup
  replies:
    "That's our old number, new one is 555-0190":
      { words: Brandt Tree Service | Trimming and Removal | 555-0190 }
    'Add LLC after Service': { words: Brandt Tree Service LLC | Trimming and Removal | 555-0127 }
    'middle line should say Free Estimates': { words: Brandt Tree Service | Free Estimates | 555-0127 }
    'The guys work next to the road so the shirts have to be safety orange': { cloth: safety orange }
    'company name needs to be larger': { 1.size: '+' }
    'can we do the phone number in red so it pops': { 3.color: red }
    'put an axe there instead of the tree': { art: axe }
    'Could I see it on a hat?': { product: hat }
    'Logo should be small, over the left chest.': { sides: left_chest }
    'whats the turnaround if I order today': nothing
    'Approved, thanks. Go ahead and run them.': approve
- lines: [Happy Retirement, Marlene, 32 Years of Service]
  art: tulip
  layout: ribbon_crest
  settings: { product: mug }
  replies:
    'So sorry, I gave you the wrong spelling. It is Marleen.':
      { words: Happy Retirement | Marleen | 32 Years of Service }
    'checked with HR and its 34 years': { words: Happy Retirement | Marlene | 34 Years of Service }
    'Would you please add "We Will Miss You" as a last line?':
      { words: Happy Retirement | Marlene | 32 Years of Service | We Will Miss You }
    'Her name in a pretty cursive please': [{ 2.font: script }, { 2.font: calligraphy }]
    'She grows roses so a rose would be more her than the tulip': { art: rose }
    'make the flower purple': { art.color: purple }
    'The years of service part is awfully small.': { 3.size: '+' }
    'change Happy Retirement to Congratulations and make Marlene bigger':
      { words: Congratulations | Marlene | 32 Years of Service, 2.size: '+' }
    'all the text navy pls': { text.color: navy }
    'Will the print hold up if she puts it in the microwave?': nothing
    "That's perfect, she is going to love it": approve
- lines: [Ridgeview Hawks, Cross Country, '2027']
  art: hawk
  layout: varsity_arch
  replies:
    'year should be 2028': { words: Ridgeview Hawks | Cross Country | 2028 }
    'Can you do the same thing but Track & Field instead of Cross Country':
      { words: Ridgeview Hawks | Track & Field | 2027 }
    'Take the year off so we can reuse the extras next season': { words: Ridgeview Hawks | Cross Country }
    'Ridgeview is green and gold so the design should be in those colors':
      [{ colors: green + gold }, { colors: gold + green }]
    'maroon shirt, white letters': { cloth: maroon, text.color: white }
    'The hawk could be a lot bigger': { art.size: '+' }
    'put a black outline around Ridgeview Hawks': { 1.outline: black }
    'The kids are asking for hoodies rather than tees': { product: hoodie }
    'Booster club budget only covers 2 ink colors': { inks: 2 }
    'have the bird face the other direction': { art.mirrored: true }
    'Forwarding to the athletic director now, will let you know': nothing
- lines: [Juniper Turns One, Our Little Honey]
  art: bee
  layout: character_caption
  replies:
    'can it say Junie instead of Juniper, thats what we all call her':
      { words: Junie Turns One | Our Little Honey }
    'Use the number 1 instead of spelling out one': { words: Juniper Turns 1 | Our Little Honey }
    'add March 6th underneath': { words: Juniper Turns One | Our Little Honey | March 6th }
    'love it!! could the shirt be light pink tho': { cloth: light pink }
    'could you put a sunflower next to the bee': [{ art: bee + sunflower }, { art: sunflower + bee }]
    'the bee is kinda huge lol': { art.size: '-' }
    'Can we try a different font?': [{ text.font: '*' }, { 1.font: '*' }]
    'Our Little Honey in gold': { 2.color: gold }
    'just keep the first line': { words: Juniper Turns One }
    'do you have this in 12 month size': nothing
    'yes thats the one!': approve
- lines: [Copper Kettle Coffee, Small Batch Roasters, Since 2016]
  art: coffee cup
  layout: round_seal
  settings: { product: sticker }
  replies:
    'Est. 2016 rather than Since 2016': { words: Copper Kettle Coffee | Small Batch Roasters | Est. 2016 }
    "Let's replace Small Batch Roasters with Duluth, MN":
      { words: 'Copper Kettle Coffee | Duluth, MN | Since 2016' }
    'We spell it Koffee with a K': { words: Copper Kettle Koffee | Small Batch Roasters | Since 2016 }
    'cream background please': { background: cream }
    'Could the lettering be dark brown to match our bags?': { text.color: dark brown }
    'shrink the cup a little, it feels crowded': { art.size: '-' }
    'I think a serif font would suit us better': { text.font: serif }
    'Can I get this same design on a tote bag': { product: tote }
    'remove since 2016': { words: Copper Kettle Coffee | Small Batch Roasters }
    'Are these waterproof? They will be going on iced drinks': nothing
    "Hmm, this isn't really what I had in mind.": [reject, retry]
- lines: [Spring Book Sale, Friday April 16, 10am - 4pm, Millbrook Library]
  art: book
  layout: event_poster
  settings: { product: poster }
  replies:
    'It has been moved to Saturday April 17.':
      { words: Spring Book Sale | Saturday April 17 | 10am - 4pm | Millbrook Library }
    'we close at 3pm not 4pm': { words: Spring Book Sale | Friday April 16 | 10am - 3pm | Millbrook Library }
    'Good morning, the last line should read Millbrook Public Library. Thank you, Joan':
      { words: Spring Book Sale | Friday April 16 | 10am - 4pm | Millbrook Public Library }
    'Please add All Books $1 at the very bottom':
      { words: Spring Book Sale | Friday April 16 | 10am - 4pm | Millbrook Library | All Books $1 }
    'Many of our patrons are older, so please enlarge the date.': { 2.size: '+' }
    'title in green': { 1.color: green }
    'Could the background be light blue instead?': { background: light blue }
    'a thin border around the edge would be nice': { border: true }
    'We have decided to hang it outside, so we need it as a banner.': { product: banner }
    'What size paper will this be printed on?': nothing
    'Everything is correct. Please proceed.': approve
- lines: [Dad Bod, Powered by Tacos]
  art: taco
  layout: stacked_words
  settings: { garment_color: navy }
  replies:
    'change powered to fueled': [{ words: Dad Bod | Fueled by Tacos }, { words: Dad Bod | fueled by Tacos }]
    'make it say Grandpa Bod': [{ words: Grandpa Bod | Powered by Tacos }, { words: Grandpa Bod }]
    'he only wears black, do a black tee': { cloth: black }
    'no picture just the words': { art: '' }
    'give it that faded distressed look':
      - { text.worn: true, art.worn: true }
      - { text.worn: true }
      - { look: '*' }
    'dad bod bigger n in yellow': { 1.size: '+', 1.color: yellow }
    'add a beer with the taco': [{ art: taco + beer }, { art: beer + taco }]
    'actualy lets make it a mug': { product: mug }
    'hahaha thats hilarious': [nothing, approve]
    'meh. got any other versions?': retry
- lines: [Forever in Our Hearts, Rosa Maria Quintero, 1952 - 2027]
  art: dove
  layout: memorial
  replies:
    'My mother was born in 1953, please correct that':
      { words: Forever in Our Hearts | Rosa Maria Quintero | 1953 - 2027 }
    'Maria needs an accent, María': { words: Forever in Our Hearts | Rosa María Quintero | 1952 - 2027 }
    'The family would like the top to say Siempre Contigo':
      { words: Siempre Contigo | Rosa Maria Quintero | 1952 - 2027 }
    'can you add Beloved Mother under her name':
      { words: Forever in Our Hearts | Rosa Maria Quintero | Beloved Mother | 1952 - 2027 }
    'She always loved butterflies. Could we have a butterfly in place of the dove?': { art: butterfly }
    'We would like the shirts in lavender, it was her favorite color': { cloth: lavender }
    'dates a little smaller': { 3.size: '-' }
    'Please make the name gold.': { 2.color: gold }
    'The service is on the 14th, will they be here by then?': nothing
    'It is beautiful. We will take it just like that.': approve
- lines: [Camp Tamarack, Staff]
  art: campfire
  layout: illustrated_badge
  settings: { garment_color: sand }
  replies:
    'Staff -> Counselor': { words: Camp Tamarack | Counselor }
    'Forgot to mention we need Summer 2028 on there too':
      - { words: Camp Tamarack | Staff | Summer 2028 }
      - { words: Camp Tamarack | Summer 2028 | Staff }
    'Staff needs to be way bigger so the kids can find us': { 2.size: '+' }
    'forest green for the shirt color': { cloth: forest green }
    'can we see it with a tent instead': { art: tent }
    'We want to screen print with a single ink': { inks: 1 }
    'move the design to the back please': { sides: back }
    'Not loving the font. Something that looks handwritten?': { text.font: handwritten }
    'switch the shirt to charcoal and the text to cream': { cloth: charcoal, text.color: cream }
    'is there a price break at 100': nothing
    'sorry, the one you sent before this was better. lets use that': go_back
- lines: [Bride Squad, Nashville 2027]
  art: cowboy boot
  layout: western
  replies:
    'ok so change of plans we are going to Austin now not Nashville': { words: Bride Squad | Austin 2027 }
    'mine should just say Bride instead of Bride Squad': { words: Bride | Nashville 2027 }
    "can u add Let's Go Girls at the top": { words: Let's Go Girls | Bride Squad | Nashville 2027 }
    'omg can we get all the words in hot pink': { text.color: hot pink }
    'can the boot be pink': { art.color: pink }
    'Could you do Bride Squad in script': { 1.font: script }
    'make the bottom line smaller and the boot bigger': { 2.size: '-', art.size: '+' }
    'the girls voted for black shirts': { cloth: black }
    'drop the 2027': { words: Bride Squad | Nashville }
    'hang on sending it to the group chat': nothing
    'obsessed. ordering these': approve
- lines: [Second Chance Rescue, Adopt Dont Shop]
  art: dog
  layout: name_portrait
  settings: { product: tote }
  replies:
    'Dont is missing its apostrophe': { words: Second Chance Rescue | Adopt Don't Shop }
    'Our full name is Second Chance Animal Rescue': { words: Second Chance Animal Rescue | Adopt Dont Shop }
    'can you put our website at the bottom, secondchance.example.org':
      { words: Second Chance Rescue | Adopt Dont Shop | secondchance.example.org }
    'We take in cats as well, so please add a cat beside the dog': [{ art: dog + cat }, { art: cat + dog }]
    'make the bag navy': { cloth: navy }
    'Rescue name in teal please': { 1.color: teal }
    'move Second Chance Rescue above the dog': { 1.place: above }
    'I would prefer all of the wording in capital letters':
      - { text.caps: true }
      - { words: SECOND CHANCE RESCUE | ADOPT DONT SHOP }
    'totes are over our budget, can we do stickers': { product: sticker }
    'Do you offer a nonprofit discount?': nothing
- lines: [Grace Chapel Youth, Rise Up, Isaiah 40:31]
  art: eagle
  layout: arched_headline
  replies:
    'Pastor wants the theme to be Soar instead of Rise Up':
      { words: Grace Chapel Youth | Soar | Isaiah 40:31 }
    'you can leave the bible verse off': { words: Grace Chapel Youth | Rise Up }
    'Youth should be Students': { words: Grace Chapel Students | Rise Up | Isaiah 40:31 }
    'Rise Up should be the biggest thing on the shirt':
      [{ 2.largest: true }, { 2.size: '+', 2.largest: true }]
    "I don't care for the arch on the church name, please straighten it out": { 1.curved: false }
    'Can we swap out the eagle for a cross': { art: cross }
    'heather grey tshirts': { cloth: heather grey }
    'make the wrighting black': { text.color: black }
    'lets go with navy hoodies': { product: hoodie, cloth: navy }
    'Thanks for getting this to me so quickly': nothing
    "no, I don't like this one at all": [reject, retry]
- lines: [Plant Lady]
  art: cactus
  layout: script_swash
  settings: { product: mug }
  replies:
    'put Crazy in front of Plant Lady': [{ words: Crazy Plant Lady }, { words: Crazy | Plant Lady }]
    'Can you add her name below it? Its Noreen': { words: Plant Lady | Noreen }
    'Plant Mom instead': { words: Plant Mom }
    'sage green for the words': { text.color: sage green }
    "i can't read the swirly font very well, can you use a plain one":
      - { 1.font: sans }
      - { 1.font: block }
      - { 1.font: serif }
      - { 1.font: rounded }
    'bigger cactus': { art.size: '+' }
    'She has too many mugs already apparently. Could this go on a t-shirt?': { product: t-shirt }
    'can the text go under the cactus': { 1.place: below }
    'looks great, good to go': approve
    'Next I need a sticker for my brother with a shark that says Stay Salty': new
- lines: [Harlow Creek Turkey Trot, 5K Run and Walk, November 25]
  art: turkey
  layout: vintage_label
  settings: { inks: 2, garment_color: white }
  replies:
    'Wrong date, race is November 23': { words: Harlow Creek Turkey Trot | 5K Run and Walk | November 23 }
    'shorten the second line to just 5K': { words: Harlow Creek Turkey Trot | 5K | November 25 }
    'Use a slash, 5K Run/Walk': { words: Harlow Creek Turkey Trot | 5K Run/Walk | November 25 }
    'get rid of the date and make the turkey larger':
      { words: Harlow Creek Turkey Trot | 5K Run and Walk, art.size: '+' }
    'A sponsor came through so we can go up to three ink colors': { inks: 3 }
    'white gets see through when people sweat. dark green shirts instead': { cloth: dark green }
    'Can the design be orange and brown, more fall like':
      [{ colors: orange + brown }, { colors: brown + orange }]
    'I think it would look cleaner without the border around it': [{ border: false }, { shapes: '-' }]
    'November 25 in burnt orange': { 3.color: burnt orange }
    "We'll need 40 medium, 55 large and 20 XL": [nothing, approve]
