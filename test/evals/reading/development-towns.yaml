- lines: [Oak Street Barbers, Walk-Ins Only, Since 1984]
  art: scissors
  layout: vintage_label
  replies:
    Barbershop, one word, instead of Barbers: { words: Oak Street Barbershop | Walk-Ins Only | Since 1984 }
    we take appointments now so change Only to Welcome:
      { words: Oak Street Barbers | Walk-Ins Welcome | Since 1984 }
    pops opened it in 1948, fix the year: { words: Oak Street Barbers | Walk-Ins Only | Since 1948 }
    scissors in silver: { art.color: silver }
    i been cutting since 1999: nothing
    smocks are black so make it work on black: { cloth: black }
    drop the middle line: { words: Oak Street Barbers | Since 1984 }
    add 555-0133: { words: Oak Street Barbers | Walk-Ins Only | Since 1984 | 555-0133 }
    the shop on Elm has a razor on theirs: nothing
    put a mustache where the scissors are: { art: mustache }
    yessir that's it, print em: approve
    dont make it red: nothing
    was it always this small?: nothing
    can you do it without the border: { border: false }
- lines: [Happy 1st Birthday Leo]
  art: lion
  layout: character_caption
  replies:
    he's turning 2 actually: { words: Happy 2nd Birthday Leo }
    Theo not Leo, autocorrect: { words: Happy 1st Birthday Theo }
    can the lion wear a party hat: [{ art: lion + party hat }, { art: lion + hat }]
    baby blue writing: { text.color: baby blue }
    his sister is 4: nothing
    could we add a balloon and make the lion a bit smaller: { art: lion + balloon, art.size: '-' }
    I also need one that says Mom of the Birthday Boy: [new, nothing]
    make it a banner for the party: { product: banner }
    too cute 😭: nothing
    The theme is jungle: nothing
    remove Happy: { words: 1st Birthday Leo }
    elephant pls: [{ art: elephant }, nothing]
    i changed my mind about the lion: nothing
- lines: [Valley View Volleyball, State Champs, '2029']
  art: volleyball
  layout: varsity_arch
  replies:
    Champions spelled out instead of Champs: { words: Valley View Volleyball | State Champions | 2029 }
    Regional not State unfortunately: { words: Valley View Volleyball | Regional Champs | 2029 }
    we also won in 2024: nothing
    purple and white please: { colors: purple + white }
    put Undefeated at the bottom: { words: Valley View Volleyball | State Champs | 2029 | Undefeated }
    ball smaller, year bigger: { art.size: '-', 3.size: + }
    hoodies, in black: { product: hoodie, cloth: black }
    Can you add the roster on the back?: nothing
    varsity gets gold and JV gets silver: nothing
    The AD wants the ball gone: { art: '' }
    hold off until I hear from the AD: nothing
    State Champs in gold: { 2.color: gold }
    take the outline off: { text.outline: '*' }
- lines: [Wildflower Soap Co., Handmade in Vermont]
  art: flower
  layout: script_caps
  replies:
    we're in Maine, not Vermont: { words: Wildflower Soap Co. | Handmade in Maine }
    can you drop the Co.: { words: Wildflower Soap | Handmade in Vermont }
    sage green for everything:
      [{ colors: sage green }, { colors: sage }, { text.color: sage, art.color: sage }]
    I'd prefer a bee to the flower: { art: bee }
    Small Batch instead of Handmade: { words: Wildflower Soap Co. | Small Batch in Vermont }
    lavender is our best seller: nothing
    could the bottom line be lowercase: { words: Wildflower Soap Co. | handmade in vermont }
    these will be stickers for the boxes: { product: sticker }
    a touch more space between the letters: { text.spacing: + }
    Is the flower a daisy or a poppy: nothing
    Lovely. Approved.: approve
    I'd approve it but the flower is too big: { art.size: '-' }
    no green please: nothing
    add est. 2021 underneath:
      [
        { words: Wildflower Soap Co. | Handmade in Vermont | est. 2021 },
        { words: Wildflower Soap Co. | Handmade in Vermont | Est. 2021 },
      ]
- lines: [Trivia Night, Every Tuesday, 7pm]
  art: brain
  layout: event_poster
  settings: { product: poster }
  replies:
    wednesdays now, so Every Wednesday: { words: Trivia Night | Every Wednesday | 7pm }
    starts at 8pm: { words: Trivia Night | Every Tuesday | 8pm }
    kitchen closes at 10pm: nothing
    karaoke is Thursday: nothing
    black background white text: { background: black, text.color: white }
    Add Cash Prizes! at the bottom: { words: Trivia Night | Every Tuesday | 7pm | Cash Prizes! }
    light bulb instead of the brain: { art: light bulb }
    the time needs to be bigger: { 3.size: + }
    Quiz, not Trivia, we're an Irish pub: { words: Quiz Night | Every Tuesday | 7pm }
    remove the time, it varies: { words: Trivia Night | Every Tuesday }
    can I get it by Friday: nothing
    scrap this, we're not doing trivia anymore: reject
- lines: [Anderson Farms, Fresh Eggs]
  art: chicken
  layout: western
  replies:
    Andersen with an e at the end: { words: Andersen Farms | Fresh Eggs }
    add & Honey after Eggs: { words: Anderson Farms | Fresh Eggs & Honey }
    we've got goats too, add one: { art: chicken + goat }
    rooster not a hen: { art: rooster }
    barn red lettering: [{ text.color: barn red }, { text.color: red }]
    chicken needs to be bigger and white: { art.size: +, art.color: white }
    eggs are $5 a dozen: nothing
    put it on a cap for my husband: { product: hat }
    move the chicken above the name: { 1.y: '*', art.y: '*' }
    my neighbor Miller Farms used you: nothing
    That'll do nicely: approve
    curve Fresh Eggs: { 2.curved: true }
    I'd like to think on it: nothing
