- lines: [Riverbend Quilters, Stitch by Stitch]
  art: flower
  layout: round_seal
  replies:
    It ought to be Quilting Guild, not Quilters: { words: Riverbend Quilting Guild | Stitch by Stitch }
    Would you kindly make the lettering plum: { text.color: plum }
    A butterfly would suit us better than the flower: { art: butterfly }
    We'll be printing on lavender shirts: { cloth: lavender }
    Please remove Stitch by Stitch: { words: Riverbend Quilters }
    Could this go on a tote bag instead?: { product: tote }
    Add Since 1987 underneath: { words: Riverbend Quilters | Stitch by Stitch | Since 1987 }
    The flower could be larger: { art.size: + }
    Margaret brought in a blue one from another guild: nothing
    Do you take cheques?: nothing
    That is lovely. Please go ahead.: approve
- lines: [Kowalski Auto, Brakes & Tires, Since 1994]
  art: car
  layout: vintage_label
  replies:
    Its Kowalsky with a y: { words: Kowalsky Auto | Brakes & Tires | Since 1994 }
    we opened in 1992 not 1994: { words: Kowalski Auto | Brakes & Tires | Since 1992 }
    change brakes to Oil: { words: Kowalski Auto | Oil & Tires | Since 1994 }
    truck not a car: { art: truck }
    dark grey work shirts: { cloth: dark grey }
    no since 1994: { words: Kowalski Auto | Brakes & Tires }
    make the car red: { art.color: red }
    full back print: { sides: back }
    1 color only: { inks: 1 }
    whats the damage for 30: nothing
    run em: approve
- lines: [Noah's 3rd Birthday]
  art: dinosaur
  layout: character_caption
  replies:
    he's turning four so 4th not 3rd: { words: Noah's 4th Birthday }
    can the dino be green: { art.color: green }
    he's into sharks now, switch it to a shark please: { art: shark }
    Put RAWR at the top: { words: RAWR | Noah's 3rd Birthday }
    rounder letters: { text.font: rounded }
    light blue tee: { cloth: light blue }
    can you add some balloons too: { art: '*' }
    make the dinosaur face the other way: { art.mirrored: true }
    words in orange pls: { text.color: orange }
    he's going to flip when he sees this: [nothing, approve]
    hang on, checking with his dad: nothing
- lines: [Lincoln Eagles, Track & Field]
  art: eagle
  layout: varsity_arch
  replies:
    Replace Track & Field with Cross Country: { words: Lincoln Eagles | Cross Country }
    Lady Eagles instead of Lincoln Eagles: { words: Lady Eagles | Track & Field }
    green and white please: { colors: green + white }
    Hoodies rather than tees: { product: hoodie }
    shrink the eagle: { art.size: '-' }
    add State Champs at the bottom: { words: Lincoln Eagles | Track & Field | State Champs }
    bottom line in gold: { 2.color: gold }
    they'll go on black: { cloth: black }
    take the eagle off: { art: '' }
    The football team already uses that font: nothing
    undo that: go_back
    AD pulled the funding. Cancel it.: reject
- lines: [Salt & Sun, Surf Shack]
  art: palm tree
  layout: script_caps
  replies:
    Shack > Shop: { words: Salt & Sun | Surf Shop }
    swap the palm for a wave: { art: wave }
    give the text a faded vintage look: { text.worn: true }
    make Surf Shack teal: { 2.color: teal }
    i want it on a sticker: { product: sticker }
    throw Maui on there at the bottom: { words: Salt & Sun | Surf Shack | Maui }
    palm tree way bigger: { art.size: + }
    sand colored shirt: { cloth: sand }
    ditch surf shack: { words: Salt & Sun }
    show me something different: retry
    stoked to see these in person: [nothing, approve]
- lines: [In Loving Memory, Walter Brandt, 1941 - 2028]
  art: dove
  layout: memorial
  replies:
    He was born in 1942: { words: In Loving Memory | Walter Brandt | 1942 - 2028 }
    The surname is Brand, without the t: { words: In Loving Memory | Walter Brand | 1941 - 2028 }
    Please change the top line to Forever in Our Hearts:
      { words: Forever in Our Hearts | Walter Brandt | 1941 - 2028 }
    Could we have a cross in place of the dove: { art: cross }
    I would like his name in dark blue: { 2.color: dark blue }
    Please make the years a little bigger: { 3.size: + }
    Leave the dates off: { words: In Loving Memory | Walter Brandt }
    We need this as a card: { product: card }
    He kept pigeons for forty years: nothing
    Thank you for your patience with me: nothing
    Yes, that is right. Please print it.: approve
- lines: [Maple Street Market, Saturdays 9 to 1, Rain or Shine]
  art: carrot
  layout: event_poster
  settings: { product: poster }
  replies:
    It's on Sundays, not Saturdays: { words: Maple Street Market | Sundays 9 to 1 | Rain or Shine }
    insert Farmers before Market: { words: Maple Street Farmers Market | Saturdays 9 to 1 | Rain or Shine }
    delete the last line: { words: Maple Street Market | Saturdays 9 to 1 }
    tomato instead of the carrot: { art: tomato }
    pale yellow background: { background: pale yellow }
    heading in dark green: { 1.color: dark green }
    Rain or Shine should be smaller: { 3.size: '-' }
    can you put a border round it: { border: true }
    Add Dogs Welcome: { words: Maple Street Market | Saturdays 9 to 1 | Rain or Shine | Dogs Welcome }
    we'll hang these in the library and the bank: nothing
    Can I sign off after the vendors meeting?: nothing
- lines: [Not Today Satan]
  layout: stacked_words
  settings: { product: mug }
  replies:
    Monday instead of Satan: { words: Not Today Monday }
    put a little ghost on it: { art: ghost }
    text in red: { text.color: red }
    use a spooky font: { text.font: spooky }
    comma after today: { words: 'Not Today, Satan' }
    change it to say Nope: { words: Nope }
    i'd rather it be a hoodie: { product: hoodie }
    add a drop shadow: { text.shadow: '*' }
    dont add a picture: nothing
    haha my coworker will hate it: [nothing, approve]
- lines: [Green Thumb Lawn Care, Free Estimates, 555-0163]
  art: leaf
  layout: logo_lockup
  replies:
    new number is 555-0188: { words: Green Thumb Lawn Care | Free Estimates | 555-0188 }
    Landscaping instead of Lawn Care: { words: Green Thumb Landscaping | Free Estimates | 555-0163 }
    get rid of free estimates: { words: Green Thumb Lawn Care | 555-0163 }
    can I get a tree for the logo: { art: tree }
    phone number in black: { 3.color: black }
    safety yellow shirts: { cloth: yellow }
    I need this on caps: { product: hat }
    make the leaf a bit smaller: { art.size: '-' }
    block letters: { text.font: block }
    my brother's company has a mower on theirs: nothing
    good. go ahead and print: approve
- lines: [Team Bride, Nashville 2029]
  art: ring
  layout: arched_headline
  replies:
    we switched to Charleston!!: { words: Team Bride | Charleston 2029 }
    Bride Tribe instead of Team Bride: { words: Bride Tribe | Nashville 2029 }
    hot pink letters 💖: { text.color: hot pink }
    cowboy boot instead of the ring: { art: cowboy boot }
    can we do script: { text.font: script }
    white tanks: { cloth: white }
    no year: { words: Team Bride | Nashville }
    make nashville 2029 bigger: { 2.size: + }
    sending to the group chat now: nothing
    obsessed. order it: approve
- lines: [Pine Hollow Lodge, Est. 1963]
  art: moose
  layout: ribbon_crest
  replies:
    Lodge should be Inn: { words: Pine Hollow Inn | Est. 1963 }
    spell out Established: { words: Pine Hollow Lodge | Established 1963 }
    We'd prefer a bear: { art: bear }
    brown and cream only: [{ colors: brown + cream }, { colors: brown + cream, inks: 2 }]
    make it a patch: { product: patch }
    the moose in dark brown: { art.color: dark brown }
    use a serif font: { text.font: serif }
    We had a moose walk through the lobby in 1998: nothing
    it's nearly there: nothing
    Different job, a mug with a trout that says Gone Fishing: new
