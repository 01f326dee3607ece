- lines: [Cedar Hollow Campground, Unplug and Unwind, Est. 1979]
  art: campfire
  layout: round_seal
  replies:
    replace Unplug and Unwind with Home of the Big Pines:
      { words: Cedar Hollow Campground | Home of the Big Pines | Est. 1979 }
    RV Park rather than Campground: { words: Cedar Hollow RV Park | Unplug and Unwind | Est. 1979 }
    We bought it in 2004 but it's been here since 1979: nothing
    make the fire orange: { art.color: orange }
    Can I get this on a mug for the gift shop?: { product: mug }
    put a tent instead of the campfire and lose the year:
      { art: tent, words: Cedar Hollow Campground | Unplug and Unwind }
    we have 40 sites: nothing
    no fires allowed in August ironically: nothing
    the writing in dark green would look nicer: { text.color: dark green }
    Thanks, that's great. Go ahead with it.: approve
    campfire looks tiny: { art.size: + }
    I'll order more in spring: nothing
- lines: [Welcome Home Sergeant Diaz]
  art: star
  layout: stacked_words
  settings: { product: banner }
  replies:
    he got promoted, it's Staff Sergeant now: { words: Welcome Home Staff Sergeant Diaz }
    Dias with an s: { words: Welcome Home Sergeant Dias }
    add We Missed You under it: { words: Welcome Home Sergeant Diaz | We Missed You }
    red white and blue: { colors: red + white + blue }
    an eagle instead of a star please: { art: eagle }
    he lands on the 14th: nothing
    He doesn't like a fuss so nothing too big: nothing
    Put Marco instead of Sergeant Diaz: { words: Welcome Home Marco }
    make the star gold and bigger: { art.color: gold, art.size: + }
    no no that's perfect don't touch it: [approve, nothing]
    his flight got cancelled: nothing
- lines: [Petal & Stem, Florist, 555-0108]
  art: tulip
  layout: vintage_label
  replies:
    Flower Shop sounds friendlier than Florist, can we use that:
      { words: Petal & Stem | Flower Shop | 555-0108 }
    tulip in coral: { art.color: coral }
    wrong number!! 555-0180: { words: Petal & Stem | Florist | 555-0180 }
    can we remove the phone number and make the tulip bigger: { words: Petal & Stem | Florist, art.size: + }
    rose, not tulip: { art: rose }
    roses are our top seller: nothing
    i'd like the name in script: { 1.font: script }
    aprons are sage: { cloth: sage }
    less busy: nothing
    please don't use pink: nothing
    add petalandstem.com: { words: Petal & Stem | Florist | 555-0108 | petalandstem.com }
    what font is that: nothing
    pink tulip: { art.color: pink }
- lines: [Code Club, Debug Everything]
  art: robot
  layout: character_caption
  replies:
    Coding Club pls: { words: Coding Club | Debug Everything }
    robot shld be blue: { art.color: blue }
    chnage Everything to Life: { words: Code Club | Debug Life }
    delete the bottom text: { words: Code Club }
    can the robot hold a laptop: { art: robot + laptop }
    hoodie + black: { product: hoodie, cloth: black }
    robot 2 big: { art.size: '-' }
    our teacher hates robots lol: nothing
    we meet in room 12: nothing
    add 2030 undr it: { words: Code Club | Debug Everything | 2030 }
    yea thats good lets do it: approve
    hmm idk: nothing
    make the letters white w black outline: { text.color: white, text.outline: black }
- lines: [50th Anniversary, Ruth & Harold, 1980 - 2030]
  art: heart
  layout: framed_card
  settings: { product: card }
  replies:
    It's their 60th, I'm sorry: { words: 60th Anniversary | Ruth & Harold | 1980 - 2030 }
    They married in 1979, so 1979 not 1980: { words: 50th Anniversary | Ruth & Harold | 1979 - 2030 }
    Hal instead of Harold: { words: 50th Anniversary | Ruth & Hal | 1980 - 2030 }
    They met in 1976: nothing
    Could the heart be gold, for the golden anniversary?: { art.color: gold }
    Add Happy in front of 50th: { words: Happy 50th Anniversary | Ruth & Harold | 1980 - 2030 }
    two doves rather than the heart: { art: dove }
    Harold was born in 1955: nothing
    leave the years off: { words: 50th Anniversary | Ruth & Harold }
    A cream background would be lovely: { background: cream }
    Ruth will cry when she sees this: nothing
    I'd like to cancel, we're doing something else: reject
