- lines: [Maple Leaf Daycare, Est. 2011]
  art: leaf
  layout: round_seal
  replies:
    Academy instead of Daycare, we rebranded: { words: Maple Leaf Academy | Est. 2011 }
    the leaf should be red: { art.color: red }
    Est year is 2013: { words: Maple Leaf Daycare | Est. 2013 }
    we've had 200 kids since 2011: nothing
    can we do this on a tote: { product: tote }
    Pls add Staff at the bottom: { words: Maple Leaf Daycare | Est. 2011 | Staff }
    get rid of the leaf, looks too Canadian: { art: '' }
    The director is out until Monday: nothing
    our shirts are going to be light blue: { cloth: light blue }
    Could the name be a bit smaller?: { 1.size: '-' }
    looks good thanks: approve
    I thought it would be more colorful: nothing
- lines: [Run Like a Mother, Half Marathon 2030]
  art: shoe
  layout: stacked_words
  replies:
    Full Marathon, not Half: { words: Run Like a Mother | Full Marathon 2030 }
    teal and pink for the colors: { colors: teal + pink }
    take out the shoe and put a heart: { art: heart }
    2031, I deferred: { words: Run Like a Mother | Half Marathon 2031 }
    my PR is 1:52: nothing
    Can you make Half Marathon 2030 bigger: { 2.size: + }
    white letters on a black shirt: { text.color: white, cloth: black }
    it's my 3rd one: nothing
    Like a Girl instead of Like a Mother: { words: Run Like a Girl | Half Marathon 2030 }
    don't love the shoe but whatever: nothing
    cursive for the top line: { 1.font: script }
    never mind the whole thing: reject
- lines: [Brooks & Sons Moving, We Lift It All, 555-0146]
  art: truck
  layout: logo_lockup
  replies:
    Just one son. Brooks & Son: { words: Brooks & Son Moving | We Lift It All | 555-0146 }
    change the number to 555-0164 and the truck to blue:
      { words: Brooks & Sons Moving | We Lift It All | 555-0164, art.color: blue }
    Movers not Moving: { words: Brooks & Sons Movers | We Lift It All | 555-0146 }
    Our trucks are white: nothing
    second line should read Local and Long Distance:
      { words: Brooks & Sons Moving | Local and Long Distance | 555-0146 }
    big on the back: [{ sides: back }, nothing]
    flip the truck so it's driving the other way: { art.mirrored: true }
    text 555-0122 when the proof is ready: nothing
    lose the slogan: { words: Brooks & Sons Moving | 555-0146 }
    we need 15 XL and 10 L: nothing
    make all the text black: { text.color: black }
    Good. Print 25.: approve
- lines: [In Memory of Bella, 2015 - 2029]
  art: cat
  layout: name_portrait
  replies:
    She was a dog actually, a dog please: { art: dog }
    we got her in 2016 but she was born in 2015: nothing
    Forever in place of In Memory of: { words: Forever Bella | 2015 - 2029 }
    She passed in 2030: { words: In Memory of Bella | 2015 - 2030 }
    Could you add a small heart?: { art: cat + heart }
    The cat should be gray, she was gray: { art.color: gray }
    add Best Girl underneath the years: { words: In Memory of Bella | 2015 - 2029 | Best Girl }
    our other cat Milo misses her: nothing
    I'd rather have this on a canvas: { product: canvas }
    no dates please: { words: In Memory of Bella }
    it made me cry: nothing
- lines: [Taco Tuesday, Casa Verde]
  art: taco
  layout: groovy_wave
  replies:
    Thursday!! we changed the day: { words: Taco Thursday | Casa Verde }
    Casa Verde in green obviously: { 2.color: green }
    add a cactus and make the taco bigger: { art: taco + cactus, art.size: + }
    swap the taco out for a burrito: { art: burrito }
    margaritas are $5: nothing
    can it say $2 Tacos at the bottom: { words: Taco Tuesday | Casa Verde | $2 Tacos }
    the cooks wear black and servers wear white: nothing
    more spacing in the letters: { text.spacing: + }
    all lowercase: { words: taco tuesday | casa verde }
    that's not our green: nothing
    try a different design: retry
    is Verde spelled right: nothing
- lines: [Summit Hiking Club, Leave No Trace]
  art: mountain
  layout: vintage_label
  replies:
    Society rather than Club: { words: Summit Hiking Society | Leave No Trace }
    remove Leave No Trace: { words: Summit Hiking Club }
    I'd like the mountain in dark blue and the words in gray: { art.color: dark blue, text.color: gray }
    put Since 1995 underneath: { words: Summit Hiking Club | Leave No Trace | Since 1995 }
    We hiked Mount Hood in 2028: nothing
    patch version please: { product: patch }
    can you make it look worn in: { text.worn: true, art.worn: true }
    no bears please: nothing
    yes I got the invoice: nothing
    shrink the mountain a touch: { art.size: '-' }
    we might add a tree later: nothing
    only two colors: { inks: 2 }
