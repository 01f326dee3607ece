# The cases are model-written and model-labelled, by a writer that neither ran the reader nor read its source.
# All people and businesses are invented. A list holds outcomes that are all right, the likeliest first.
- lines: [Brightwater Marina, Slips and Service, Since 1978]
  art: anchor
  layout: round_seal
  replies:
    'Dug out the original deed and Dad bought the place in 1976, so please fix the year':
      { words: Brightwater Marina | Slips and Service | Since 1976 }
    'We sell gas now too. Middle line should read Slips, Fuel and Service':
      { words: 'Brightwater Marina | Slips, Fuel and Service | Since 1978' }
    'every marina on the bay has an anchor. give me a lighthouse': { art: lighthouse }
    'dock crew is in the sun all day, put them in light blue tees': { cloth: light blue }
    'Est. rather than Since': { words: Brightwater Marina | Slips and Service | Est. 1978 }
    'anchor in gold would look sharp': { art.color: gold }
    'Could this be done small, over the left chest, like a uniform?': { sides: left_chest }
    'strike the year and put it on caps for me':
      { words: Brightwater Marina | Slips and Service, product: hat }
    'I can barely make out Since 1978': [{ 3.size: '+' }, { 3.color: '*' }]
    'Who do I make the check out to?': nothing
    "That'll do nicely. Run them.": approve
- lines: [Westbrook, Volleyball]
  art: volleyball
  layout: varsity_arch
  settings: { product: t-shirt, garment_color: white }
  replies:
    'Coach here. These are for JV so second line needs to be JV Volleyball':
      { words: Westbrook | JV Volleyball }
    'the girls r begging for hoodies': { product: hoodie }
    'school name in purple, ball in gold': { 1.color: purple, art.color: gold }
    'theres an e on the end, Westbrooke': { words: Westbrooke | Volleyball }
    'WE WON!!! add District Champs underneath': { words: Westbrook | Volleyball | District Champs }
    'Booster money only stretches to two ink colors': { inks: 2 }
    'flatten out Westbrook, no arch': { 1.curved: false }
    'can u give the letters a black outline': { text.outline: black }
    'white gets filthy on the gym floor. charcoal shirts pls': { cloth: charcoal }
    'the ball is kinda ginormous lol': { art.size: '-' }
    "Practice runs till 6 so I'll look properly tonight": nothing
- lines: [Nana's Kitchen, Seasoned with Love]
  art: pie
  layout: script_caps
  settings: { product: tote }
  replies:
    'Dear Sir or Madam, It is very pretty, but the grandchildren have always called me Nonna, not Nana. Would you kindly correct it. Sincerely, Mrs. P.':
      { words: Nonna's Kitchen | Seasoned with Love }
    'MY EYES ARE NOT WHAT THEY WERE PLEASE ENLARGE THE BOTTOM WORDS': { 2.size: '+' }
    'I am better known for my cupcakes than my pie, might we have one of those': { art: cupcake }
    'haha change Love to Butter': { words: Nana's Kitchen | Seasoned with Butter }
    'She has plenty of bags. I think she would get more use from a mug.': { product: mug }
    'top line burgundy plz': { 1.color: burgundy }
    "Nana's Kitchen is enough on its own, the saying can go": { words: Nana's Kitchen }
    'Would a border round the whole thing be possible': { border: true }
    'second line in a typewriter font, like her old recipe cards': { 2.font: typewriter }
    'Can it go through the washing machine?': nothing
    'Oh it is just right. Please go ahead dear.': approve
- lines: [Harvest Moon Dance, Saturday October 11, Grange Hall 7 PM, Tickets $10]
  art: moon
  layout: event_poster
  settings: { product: poster }
  replies:
    'band cant get there til later, we start at 8 now':
      { words: Harvest Moon Dance | Saturday October 11 | Grange Hall 8 PM | Tickets $10 }
    'Board raised the ticket price to $12 last night':
      { words: Harvest Moon Dance | Saturday October 11 | Grange Hall 7 PM | Tickets $12 }
    'Pushed back to the 18th. Still a Saturday.':
      { words: Harvest Moon Dance | Saturday October 18 | Grange Hall 7 PM | Tickets $10 }
    'We got a sponsor! Replace the ticket line with Free Admission':
      { words: Harvest Moon Dance | Saturday October 11 | Grange Hall 7 PM | Free Admission }
    'navy background so it feels like nighttime': { background: navy }
    'The date gets lost, bump it up a size or two': { 2.size: '+' }
    'stick a pumpkin in with the moon': [{ art: moon + pumpkin }, { art: pumpkin + moon }]
    "Hall has a roof leak, we've moved to Miller Barn, same time":
      { words: Harvest Moon Dance | Saturday October 11 | Miller Barn 7 PM | Tickets $10 }
    'shorten October to Oct and make the title orange':
      { words: Harvest Moon Dance | Saturday Oct 11 | Grange Hall 7 PM | Tickets $10, 1.color: orange }
    "It's going on the fence by the highway so we really need it as a banner": { product: banner }
    'is the paper ok outdoors': nothing
    "Event's off, sorry. Please cancel.": reject
- lines: [Kovac Auto Repair, Brakes Tires Oil, 555-0138]
  art: car
  layout: logo_lockup
  settings: { product: t-shirt, garment_color: navy }
  replies:
    'Hello, sorry for my english. The name is write Kovacs, with s in the end':
      { words: Kovacs Auto Repair | Brakes Tires Oil | 555-0138 }
    'new number 555-0192': { words: Kovac Auto Repair | Brakes Tires Oil | 555-0192 }
    'we not do tires anymore, please take away this word':
      { words: Kovac Auto Repair | Brakes Oil | 555-0138 }
    'Please the car more big': { art.size: '+' }
    'is possible shirt in black? because of the grease': { cloth: black }
    'telephone I want in color yellow': { 3.color: yellow }
    "customers only see our backs when we're under the hood so print it there": { sides: back }
    'mostly work on pickups, use a truck': { art: truck }
    'Have the car pointing the opposite direction': { art.mirrored: true }
    'area code 312 in front of the number pls':
      [
        { words: Kovac Auto Repair | Brakes Tires Oil | 312-555-0138 },
        { words: Kovac Auto Repair | Brakes Tires Oil | (312) 555-0138 },
        { words: Kovac Auto Repair | Brakes Tires Oil | 312 555-0138 },
      ]
    'how many days for be ready?': nothing
- lines: [Maddie is 7, Party Like a Unicorn]
  art: unicorn
  layout: character_caption
  replies:
    'she spells it Maddy': { words: Maddy is 7 | Party Like a Unicorn }
    'mom brain. 8. she will be 8': { words: Maddie is 8 | Party Like a Unicorn }
    "As of this morning she's over unicorns 🙄 dragon picture and have it say Party Like a Dragon":
      { art: dragon, words: Maddie is 7 | Party Like a Dragon }
    'lavendar shirt pls': { cloth: lavender }
    'all the words hot pink!!': { text.color: hot pink }
    'could there be a rainbow with the unicorn': [{ art: unicorn + rainbow }, { art: rainbow + unicorn }]
    'write out the number as Seven':
      [{ words: Maddie is Seven | Party Like a Unicorn }, { words: Maddie is seven | Party Like a Unicorn }]
    "I'd like these as stickers for the goodie bags instead": { product: sticker }
    'move her name line up over the unicorn': { 1.place: above }
    "she's a youth medium i think, tall for her age": nothing
    'omg yesss order it': approve
- lines: [In Loving Memory, Walter Ashgrove, 1941 - 2024]
  art: dove
  layout: memorial
  replies:
    'Thank you for your care with this. Dad was born in 1942.':
      { words: In Loving Memory | Walter Ashgrove | 1942 - 2024 }
    'Nobody ever called him Walter. Please put Walt.':
      { words: In Loving Memory | Walt Ashgrove | 1941 - 2024 }
    'Mom would prefer Forever in Our Hearts for the opening line':
      { words: Forever in Our Hearts | Walter Ashgrove | 1941 - 2024 }
    'He spent every weekend on the lake. A fish would suit him better than the dove.': { art: fish }
    'could you include his middle initial, J.':
      [
        { words: In Loving Memory | Walter J. Ashgrove | 1941 - 2024 },
        { words: In Loving Memory | Walter J Ashgrove | 1941 - 2024 },
      ]
    'Seeing the years is too hard for her. Can we leave those off':
      { words: In Loving Memory | Walter Ashgrove }
    'His name a little larger please': { 2.size: '+' }
    "We'd like the shirts to be forest green, like his old jacket": { cloth: forest green }
    'Below the dates please add Gone Fishing':
      { words: In Loving Memory | Walter Ashgrove | 1941 - 2024 | Gone Fishing }
    'The service is on the 14th, will they be here by then?': nothing
    'It has been a long week. Thank you for being so kind.': nothing
- lines: [Per My Last Email]
  layout: stacked_words
  settings: { product: mug }
  replies:
    'end it with a period, more menacing': { words: Per My Last Email. }
    'Previous instead of Last': { words: Per My Previous Email }
    'needs a lil skull': { art: skull }
    'typewriter letters would be funnier': [{ 1.font: typewriter }]
    'do the text in red, like an angry correction': { 1.color: red }
    'Add a second line: Accounts Payable': { words: Per My Last Email | Accounts Payable }
    'HR vetoed that one. New wording is Happy to Help': { words: Happy to Help }
    'letters feel cramped, spread them out some': { 1.spacing: '+' }
    "Can you send an invoice with our PO number on it? It's 44817.": nothing
    'not feeling it, what else you got': [retry, reject]
    'Approved on our end, please proceed with 24.': approve
- lines: [Hollow Creek Honey, Raw and Local, 12 oz]
  art: bee
  layout: vintage_label
  settings: { product: sticker }
  replies:
    'these are for the big jars so 16 oz': { words: Hollow Creek Honey | Raw and Local | 16 oz }
    'use the & sign in Raw and Local': { words: Hollow Creek Honey | Raw & Local | 12 oz }
    'Inspector says it has to have Net Wt before the 12 oz':
      { words: Hollow Creek Honey | Raw and Local | Net Wt 12 oz }
    'Creek should be Brook, my fault, I was typing in the truck':
      { words: Hollow Brook Honey | Raw and Local | 12 oz }
    "The weight doesn't need to be so prominent": { 3.size: '-' }
    'bee larger and the farm name dark brown': { art.size: '+', 1.color: dark brown }
    'I could do without the frame': { border: false }
    'give the bee a sunflower to visit': [{ art: bee + sunflower }, { art: sunflower + bee }]
    'stick to black and yellow for the whole label':
      [{ colors: black + yellow }, { colors: black + yellow, inks: 2 }]
    'will they peel off clean? we reuse our jars': nothing
    'Separate job: I need a t-shirt with a chicken that says Fresh Eggs Daily': new
- lines: [Thunder, Ramirez, '23']
  art: lightning
  layout: jersey
  replies:
    '23 was taken, hes 32 now': { words: Thunder | Ramirez | 32 }
    'last name ends in s not z': { words: Thunder | Ramires | 23 }
    'league doesnt allow player names on jerseys this yr, remove it': { words: Thunder | 23 }
    'ump needs to see the number from far away, go bigger': { 3.size: '+' }
    'away set is red shirts w white lettering': { cloth: red, text.color: white }
    'team is Lady Thunder': { words: Lady Thunder | Ramirez | 23 }
    'number in gold': { 3.color: gold }
    'ditch the bolt': { art: '' }
    'two Ramirez kids on the roster so make this one D. Ramirez': { words: Thunder | D. Ramirez | 23 }
    "I'll get you the rest of the roster Monday": nothing
    'hm the one before this was better, bring that back': go_back
- lines: [Last Rodeo, Carly's Bachelorette, Austin 2026]
  art: cowboy boot
  layout: western
  replies:
    "sooo flights were insane and we're doing Nashville now":
      { words: Last Rodeo | Carly's Bachelorette | Nashville 2026 }
    'its Karly with a K!!': { words: Last Rodeo | Karly's Bachelorette | Austin 2026 }
    'pink boot obviously 💅': { art.color: pink }
    'can u shorten bachelorette to Bach': { words: Last Rodeo | Carly's Bach | Austin 2026 }
    'make the lettering look all faded n worn like a thrifted tee':
      [{ text.worn: true }, { text.worn: true, art.worn: true }]
    "this one's for the bride so cream shirt, and put One in front of Last Rodeo":
      { cloth: cream, words: One Last Rodeo | Carly's Bachelorette | Austin 2026 }
    'middle line in cursive?': [{ 2.font: script }, { 2.font: calligraphy }]
    'keep austin but no year': { words: Last Rodeo | Carly's Bachelorette | Austin }
    'trucker hats would be cuter than shirts tbh': { product: hat }
    'dropping it in the group chat brb': nothing
    'everyone said yes!! send it to print': approve
- lines: [Stay Weird, Grow Slow]
  art: mushroom
  layout: groovy_wave
  replies:
    'wild not weird': [{ words: Stay Wild | Grow Slow }, { words: Stay wild | Grow Slow }]
    'can the shroom be a turtle': { art: turtle }
    'ngl the colors r mid, do teal and pink': { colors: teal + pink }
    'sage green tee': { cloth: sage green }
    'put a drop shadow behind the words': { text.shadow: '*' }
    'jus the first line, delete the other': { words: Stay Weird }
    'mushroom wayyy bigger': { art.size: '+' }
    'i want it on a tote for school': { product: tote }
    'my english teacher says its Grow Slowly 💀 fix it ig': { words: Stay Weird | Grow Slowly }
    'do u take venmo': nothing
    'ew no': [reject, retry]
- lines: [Pinecrest Elementary, Chess Club]
  art: owl
  layout: ribbon_crest
  replies:
    'Good afternoon, Our principal has pointed out that the official name is two words, Pine Crest. Could you please update? Many thanks, Front Office':
      { words: Pine Crest Elementary | Chess Club }
    "They compete now, so they'd like to be Chess Team": { words: Pinecrest Elementary | Chess Team }
    'Our mascot is actually the fox': { art: fox }
    'Please add the school year, 2025-26, as a last line.':
      { words: Pinecrest Elementary | Chess Club | 2025-26 }
    'Spirit wear has to be on maroon shirts per the district': { cloth: maroon }
    'We have middle schoolers joining, so take out the word Elementary': { words: Pinecrest | Chess Club }
    'The PTA will only pay for a single-color print.': { inks: 1 }
    'Could we do it as a patch for their backpacks': { product: patch }
    'owl brown, and a touch smaller': { art.color: brown, art.size: '-' }
    'We are tax exempt, where do I send the form?': nothing
    'Received, thank you.': nothing
- lines: [Biscuit, Good Boy Since 2019]
  art: dog
  layout: name_portrait
  settings: { product: mug }
  replies:
    'Biscuit is a girl! Good Girl please': { words: Biscuit | Good Girl Since 2019 }
    'checked the adoption papers, we got him in 2018': { words: Biscuit | Good Boy Since 2018 }
    "he's a black lab so could the dog be black": { art.color: black }
    'his full title is Sir Biscuit and he insists on it': { words: Sir Biscuit | Good Boy Since 2019 }
    'name in something that looks handwritten': [{ 1.font: handwritten }, { 1.font: script }]
    'add a little heart by the dog': [{ art: dog + heart }, { art: heart + dog }]
    "I'd love to hang this in the hall, can it be a canvas": { product: canvas }
    'bottom line a smidge smaller and in grey': { 2.size: '-', 2.color: grey }
    'put his name over his head': { 1.place: above }
    "He just ate a sock so I'm off to the vet, more later": nothing
    'Dishwasher safe?': nothing
- lines: [Camp Tall Timber, Staff]
  art: tent
  layout: illustrated_badge
  settings: { product: t-shirt, garment_color: forest green }
  replies:
    'This batch is for the counselors so have it say Counselor where it says Staff':
      { words: Camp Tall Timber | Counselor }
    'Timbers, plural': { words: Camp Tall Timbers | Staff }
    'kids need to spot us in the woods and green is the worst for that. orange shirts': { cloth: orange }
    'We sleep in cabins, ha. Campfire instead?': { art: campfire }
    'Staff needs to really jump out, make it larger': { 2.size: '+' }
    'same design front and back please': { sides: front + back }
    'tack 2026 on after Staff':
      [{ words: Camp Tall Timber | Staff 2026 }, { words: Camp Tall Timber | Staff | 2026 }]
    'cream for all the lettering': { text.color: cream }
    'three inks tops': { inks: 3 }
    'Count is 12 S, 20 M, 15 L': nothing
    'Director signed off. Good to go': approve
- lines: [Elena & Marcus, June 6 2026, Willow Bend Vineyard]
  art: rose
  layout: framed_card
  settings: { product: card }
  replies:
    "My fiancé is Markus, with a k. He'd never let me forget it":
      { words: Elena & Markus | June 6 2026 | Willow Bend Vineyard }
    'Could you put a comma after the 6?': { words: 'Elena & Marcus | June 6, 2026 | Willow Bend Vineyard' }
    "We'd like his name first, then mine": { words: Marcus & Elena | June 6 2026 | Willow Bend Vineyard }
    'Please add Save the Date at the very top':
      { words: Save the Date | Elena & Marcus | June 6 2026 | Willow Bend Vineyard }
    'our names in gold, everything else as is': { 1.color: gold }
    "I'm carrying tulips so a tulip would make more sense": { art: tulip }
    "The venue isn't confirmed yet so best not to mention it": { words: Elena & Marcus | June 6 2026 }
    'ivory background rather than this': { background: ivory }
    'spell out and instead of the symbol': { words: Elena and Marcus | June 6 2026 | Willow Bend Vineyard }
    'The frame feels a bit stuffy, can we see it without': { border: false }
    'Are envelopes included?': nothing
- lines: [Daily Grind, Coffee Roasters]
  art: coffee cup
  layout: script_swash
  replies:
    'its The Daily Grind': { words: The Daily Grind | Coffee Roasters }
    'Roasters -> Company': { words: Daily Grind | Coffee Company }
    'brown tees, cream text. thx': { cloth: brown, text.color: cream }
    'nobody can read that loopy name. plain sans serif for it': { 1.font: sans }
    'cup is hogging the space': { art.size: '-' }
    'no picture, type only': { art: '' }
    'add Portland, Maine under everything': { words: 'Daily Grind | Coffee Roasters | Portland, Maine' }
    'name in all caps': [{ 1.caps: true }, { words: DAILY GRIND | Coffee Roasters }]
    "wording's right but try a whole different layout": [{ look: '*' }, retry]
    'slammed rn, will look after the lunch rush': nothing
    '👍 print': approve
- lines: [Turkey Trot 5K, Maple Falls, 9th Annual]
  art: turkey
  layout: arched_headline
  replies:
    'I lost count, this is the 11th': { words: Turkey Trot 5K | Maple Falls | 11th Annual }
    "Course got extended, it's a 10K this year": { words: Turkey Trot 10K | Maple Falls | 9th Annual }
    'add the state after the town, VT':
      [
        { words: 'Turkey Trot 5K | Maple Falls, VT | 9th Annual' },
        { words: Turkey Trot 5K | Maple Falls VT | 9th Annual },
      ]
    'can the turkey wear sunglasses lol': [{ art: turkey + sunglasses }, { art: sunglasses + turkey }]
    'Volunteers will be standing in traffic, so their shirts should be safety orange':
      { cloth: safety orange }
    'turkey should be running the other way, flip him': { art.mirrored: true }
    'Headline in burnt orange and drop the 9th Annual':
      { 1.color: burnt orange, words: Turkey Trot 5K | Maple Falls }
    'The mayor thinks the town name is too small': { 2.size: '+' }
    'It was 28 degrees last year. Hoodies this time, navy ones': { product: hoodie, cloth: navy }
    'Is there a price break at 250?': nothing
    'Could you have another go at it from scratch? None of us are sold.': [retry, reject]
