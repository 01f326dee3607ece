- lines: [Blue Door Bakery, Fresh Every Morning, Est. 2014]
  art: cupcake
  layout: logo_lockup
  replies:
    we opened in 2012 actually, not 2014: { words: Blue Door Bakery | Fresh Every Morning | Est. 2012 }
    a croissant would suit us better than the cupcake: { art: croissant }
    bakery name in navy pls: { 1.color: navy }
    can the tagline be Baked With Love: { words: Blue Door Bakery | Baked With Love | Est. 2014 }
    i think the cupcake is too large for the words: { art.size: '-' }
    These will go on cream colored shirts: { cloth: cream }
    half the shirts blue and half red: nothing
    if it's not extra, make the cupcake pink: [{ art.color: pink }, nothing]
    if the shirts were black would the text need to be white?: nothing
    right: nothing
    scrap the est bit: { words: Blue Door Bakery | Fresh Every Morning }
    cud u make the wrds bigger: { text.size: + }
    My partner wants it in green but I don't: nothing
    Make Blue Door Bakery bold and remove the year:
      { 1.font: block, words: Blue Door Bakery | Fresh Every Morning }
    do a mug version: { product: mug }
    the door on our shop is actually red lol: nothing
    three colors max: { inks: 3 }
- lines: [Happy Birthday Nana, 80 Years Young]
  art: balloon
  layout: character_caption
  replies:
    add from Lily and Max:
      [
        { words: Happy Birthday Nana | 80 Years Young | from Lily and Max },
        { words: Happy Birthday Nana | 80 Years Young | From Lily and Max },
      ]
    shes turning 85 not 80 oops: { words: Happy Birthday Nana | 85 Years Young }
    we call her Nonna: { words: Happy Birthday Nonna | 80 Years Young }
    Cake instead of balloon: { art: cake }
    can we have it all in a pretty cursive: { text.font: script }
    balloon purple and bigger: { art.color: purple, art.size: + }
    less balloon more text: [{ art.size: '-', text.size: + }, { art.size: '-' }, { text.size: + }]
    she'd hate a cat on it: nothing
    Take off the second line, she doesn't want people knowing: { words: Happy Birthday Nana }
    this is going to be a card not a shirt: { product: card }
    love it!!! send it: approve
    love it, just waiting on my sister: nothing
    would pink be too much?: nothing
    put some flowers on there too: { art: balloon + flower }
    same again but for grandpa: nothing
- lines: [Riverside Otters, Smith, '12']
  art: otter
  layout: varsity_arch
  replies:
    number should be 21: { words: Riverside Otters | Smith | 21 }
    Smyth with a y: { words: Riverside Otters | Smyth | 12 }
    put the name and number on the back like a real jersey: nothing
    change the name to Garcia: { words: Riverside Otters | Garcia | 12 }
    team name in gold: { 1.color: gold }
    jerseys are royal blue: { cloth: royal blue }
    get rid of the number: { words: Riverside Otters | Smith }
    otter should look meaner: nothing
    make 10 of them with 12 and 5 with 14: nothing
    home is white and away is navy: nothing
    block letters and a white outline: { text.font: block, text.outline: white }
    can the otter face the other way: { art.mirrored: true }
    coach approved it, go ahead and print: approve
    coach hasn't approved it yet: nothing
    swap the otter for a beaver, we changed mascots: { art: beaver }
    everything red except the otter: [{ text.color: red }, nothing]
- lines: [Fall Fest 2029, October 12, Miller Farm]
  art: pumpkin
  layout: event_poster
  settings: { product: poster }
  replies:
    Date's changed to October 19: { words: Fall Fest 2029 | October 19 | Miller Farm }
    it's at Baker Farm this year: { words: Fall Fest 2029 | October 12 | Baker Farm }
    add Free Admission along the bottom: { words: Fall Fest 2029 | October 12 | Miller Farm | Free Admission }
    Festival, not Fest: { words: Fall Festival 2029 | October 12 | Miller Farm }
    make the background orange: { background: orange }
    pumpkin a lot bigger: { art.size: + }
    If it rains we move to October 13: nothing
    last year it was on October 14: nothing
    the date is hard to see, can you enlarge it: { 2.size: + }
    i need a border round it: { border: true }
    Title in black, date in orange: { 1.color: black, 2.color: orange }
    remove Miller Farm until we confirm the venue: { words: Fall Fest 2029 | October 12 }
    add the time: nothing
    undo that: go_back
    is October 12 a saturday: nothing
    either a ghost or a bat, you pick: nothing
- lines: [In Loving Memory, James Carter, 1948 - 2028]
  art: dove
  layout: memorial
  replies:
    He went by Jim, could you use Jim instead of James: { words: In Loving Memory | Jim Carter | 1948 - 2028 }
    The birth year should be 1949.: { words: In Loving Memory | James Carter | 1949 - 2028 }
    Please add Forever in Our Hearts beneath the dates.:
      { words: In Loving Memory | James Carter | 1948 - 2028 | Forever in Our Hearts }
    He loved fishing, so perhaps a fish rather than the dove: { art: fish }
    The shirts will be black.: { cloth: black }
    I'd like his name in blue: { 2.color: blue }
    My mother passed in 2019 and you did hers too: nothing
    Thank you, it is just right. Please go ahead.: approve
    I can't look at this right now: nothing
    could the dove be a bit smaller and the name in capitals: { art.size: '-', 2.caps: true }
    take the dates out: { words: In Loving Memory | James Carter }
    Maybe later we will add a photo: nothing
    some in white and some in grey: nothing
- lines: [Big Al's Plumbing, 24 Hour Service, 555-0142]
  art: wrench
  layout: ribbon_crest
  replies:
    ph number wrong 555-0124: { words: Big Al's Plumbing | 24 Hour Service | 555-0124 }
    we dont do 24 hour no more take that line off: { words: Big Al's Plumbing | 555-0142 }
    needs to go on hoodies for winter: { product: hoodie }
    wrench silver: { art.color: silver }
    'phone # in red': { 3.color: red }
    one color only, white: { inks: 1, colors: white }
    add Licensed & Bonded: { words: Big Al's Plumbing | 24 Hour Service | 555-0142 | Licensed & Bonded }
    call me at 555-0199 when ready: nothing
    put it on the back: { sides: back }
    my guys wear orange shirts: { cloth: orange }
    bigger than the last guy did it: nothing
    not bad: nothing
    k do it: approve
    too pricey, forget the whole thing: reject
    wrench -> hammer: { art: hammer }
    add heating after plumbing:
      [
        { words: Big Al's Plumbing Heating | 24 Hour Service | 555-0142 },
        { words: Big Al's Plumbing heating | 24 Hour Service | 555-0142 },
      ]
- lines: [Stay Wild]
  art: bear
  layout: arched_headline
  replies:
    Stay Weird lol: { words: Stay Weird }
    wolf not bear: { art: wolf }
    add a moon above the bear: { art: bear + moon }
    text forest green: { text.color: forest green }
    can u distress it so it looks vintage: { text.worn: true, art.worn: true }
    no curve: { text.curved: false }
    lowercase pls: { words: stay wild }
    scarier: nothing
    almost!: nothing
    the bear looks like a dog: nothing
    I don't want the bear any smaller: nothing
    sticker pls: { product: sticker }
    try again: retry
    make the bear half brown half white: nothing
    remove the bear's hat: nothing
    words only: { art: '' }
    brown bear, black letters: { art.color: brown, text.color: black }
- lines: [Emma & Noah, 'June 6, 2030']
  art: heart
  layout: script_swash
  replies:
    Noah's name should go first: [{ words: 'Noah & Emma | June 6, 2030' }, nothing]
    we pushed the wedding to June 20: { words: 'Emma & Noah | June 20, 2030' }
    Could the heart be blush pink?: [{ art.color: blush pink }, { art.color: pink }, { art.color: blush }]
    use and instead of &: { words: 'Emma and Noah | June 6, 2030' }
    Add Napa Valley under the date: { words: 'Emma & Noah | June 6, 2030 | Napa Valley' }
    these are for tote bags for the guests: { product: tote }
    names in gold: { 1.color: gold }
    our colors are sage and gold, can you use those: { colors: sage + gold }
    no heart, it's a bit cheesy: { art: '' }
    the date a little smaller: { 2.size: '-' }
    Noah thinks the heart should be red but he doesn't get a vote: nothing
    yes unless the gold costs more: nothing
    what would it look like with rings: nothing
    OBSESSED. approved: approve
    drop the year: { words: Emma & Noah | June 6 }
- lines: [Lincoln Elementary, Science Club]
  art: rocket
  layout: round_seal
  replies:
    It's Math Club now: { words: Lincoln Elementary | Math Club }
    Our mascot is an owl so let's use one instead of the rocket: { art: owl }
    add 2029-2030 at the bottom: { words: Lincoln Elementary | Science Club | 2029-2030 }
    We have gray shirts already: { cloth: gray }
    could you switch the font to something rounded: { text.font: rounded }
    The kids voted and they want the rocket red: { art.color: red }
    The kids voted against making the rocket red: nothing
    teachers get blue and students get yellow: nothing
    change Elementary to Middle School and make it a hoodie:
      { words: Lincoln Middle School | Science Club, product: hoodie }
    add the kids names: nothing
    does it come in youth small: nothing
    Principal said no, so we have to cancel: reject
    remove the rocket if it doesn't fit: nothing
    can you delete Club: { words: Lincoln Elementary | Science }
    put a star next to the rocket: { art: rocket + star }
- lines: [World's Okayest Golfer]
  layout: stacked_words
  settings: { product: mug }
  replies:
    Fisherman instead of Golfer: { words: World's Okayest Fisherman }
    add a golf ball: { art: golf ball }
    can it say World's Worst Golfer: { words: World's Worst Golfer }
    put Dave at the bottom: { words: World's Okayest Golfer | Dave }
    green text: { text.color: green }
    haha he's going to die: nothing
    make it funnier: nothing
    typewriter font maybe?: { text.font: typewriter }
    actually do a hat: { product: hat }
    add love Sam and Jo:
      [
        { words: World's Okayest Golfer | love Sam and Jo },
        { words: World's Okayest Golfer | Love Sam and Jo },
      ]
    drop shadow on the letters: { text.shadow: '*' }
    sure I guess if that's the best you can do: nothing
    give me a different one: retry
- lines: [Sunrise Yoga, Breathe In, Portland]
  art: lotus
  layout: vintage_label
  replies:
    We moved to Salem, please update Portland: { words: Sunrise Yoga | Breathe In | Salem }
    replace Breathe In with Just Breathe: { words: Sunrise Yoga | Just Breathe | Portland }
    Lavender for the lotus: { art.color: lavender }
    I'd like to lose the border: { border: false }
    letters spaced out more: { text.spacing: + }
    not purple. anything but purple: nothing
    make it the same green as our logo: nothing
    we're printing on sand colored tees: { cloth: sand }
    studio name in teal and take out Portland: { 1.color: teal, words: Sunrise Yoga | Breathe In }
    sun instead of lotus, and make it yellow: { art: sun, art.color: yellow }
    add our instagram: nothing
    the lotus was better before: [go_back, nothing]
    correct: nothing
- lines: [Garcia Family Reunion, Lake Tahoe 2029]
  art: pine tree
  layout: script_caps
  replies:
    its 2030: { words: Garcia Family Reunion | Lake Tahoe 2030 }
    García with the accent: { words: García Family Reunion | Lake Tahoe 2029 }
    my aunt says it should be Garcia-Lopez: { words: Garcia-Lopez Family Reunion | Lake Tahoe 2029 }
    mountain in place of the tree please: { art: mountain }
    shirts r gonna be maroon: { cloth: maroon }
    Bottom line bigger top line smaller: { 2.size: +, 1.size: '-' }
    adults in navy kids in light blue: nothing
    make the tree green and the words brown, and put it on a hoodie:
      { art.color: green, text.color: brown, product: hoodie }
    there will be 45 of us: nothing
    we went to Lake Havasu in 2027: nothing
    left chest print: { sides: left_chest }
    remove everything but Garcia: nothing
    all good on my end: approve
