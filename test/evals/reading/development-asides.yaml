- lines: [Pine Ridge Fire Dept, Station 4, Est. 1952]
  art: axe
  layout: round_seal
  replies:
    Station 14, you missed the 1: { words: Pine Ridge Fire Dept | Station 14 | Est. 1952 }
    spell out Department please: { words: Pine Ridge Fire Department | Station 4 | Est. 1952 }
    chief joined in 1988: nothing
    we had 4 calls today: nothing
    helmet instead of axe: { art: helmet }
    navy tees with red lettering: { cloth: navy, text.color: red }
    Can we lose Station 4? It's for the whole dept.: { words: Pine Ridge Fire Dept | Est. 1952 }
    Our trucks are lime green believe it or not: nothing
    put Volunteer before Fire: { words: Pine Ridge Volunteer Fire Dept | Station 4 | Est. 1952 }
    the axe should be red but only the handle: nothing
    make everything but the year red: nothing
    officers get gold: nothing
    guys like it. run it: approve
    no need to make it bigger: nothing
    Same design for Station 7 as well: nothing
- lines: [Olivia's Sweet 16, July 9]
  art: crown
  layout: script_swash
  replies:
    party is on the 10th now: [{ words: Olivia's Sweet 16 | July 10 }, nothing]
    Alivia with an A: { words: Alivia's Sweet 16 | July 9 }
    can the crown be rose gold or silver: nothing
    gold crown: { art.color: gold }
    i want the writing purple not pink: { text.color: purple }
    add VIP underneath: { words: Olivia's Sweet 16 | July 9 | VIP }
    her bday is really July 7 but the party is the 9th: nothing
    no date: { words: Olivia's Sweet 16 }
    swap out the crown for a butterfly and make it blue: { art: butterfly, art.color: blue }
    she's going to freak out: nothing
    Make it less babyish: nothing
    I'd like Olivia to see it first: nothing
    stop: [reject, nothing]
    keep the crown but remove the date: { words: Olivia's Sweet 16 }
    remove the date, actually keep it: nothing
- lines: [Two Rivers Brewing, Craft Ales, Duluth MN]
  art: beer
  layout: vintage_label
  replies:
    Lagers in place of Ales: { words: Two Rivers Brewing | Craft Lagers | Duluth MN }
    add a comma after Duluth: [{ words: 'Two Rivers Brewing | Craft Ales | Duluth, MN' }, nothing]
    MN should be Minnesota: { words: Two Rivers Brewing | Craft Ales | Duluth Minnesota }
    we want it on a hat: { product: hat }
    Text cream, shirt forest green: { text.color: cream, cloth: forest green }
    middle line can go: { words: Two Rivers Brewing | Duluth MN }
    can you replace the beer with a canoe? legal doesn't want alcohol imagery: { art: canoe }
    Our competitor is Three Rivers Brewing: nothing
    we also have a taproom in Superior: nothing
    switch the top and bottom lines: { 1.y: '*', 3.y: '*' }
    Remove Craft Ales. Add Since 2016 at the bottom.: { words: Two Rivers Brewing | Duluth MN | Since 2016 }
    the amber is our best seller: nothing
    black and white only: [{ inks: 2, colors: black + white }, { colors: black + white }]
    it's fine: nothing
- lines: [Happy Retirement Bob, 35 Years of Service]
  art: fish
  layout: ribbon_crest
  settings: { product: mug }
  replies:
    Robert, not Bob. HR insists.: { words: Happy Retirement Robert | 35 Years of Service }
    its 36 years: { words: Happy Retirement Bob | 36 Years of Service }
    he's 67: nothing
    He golfs, doesn't fish. Golf ball please: { art: golf ball }
    Put Gone Fishing on the bottom: { words: Happy Retirement Bob | 35 Years of Service | Gone Fishing }
    change Service to Excellence: { words: Happy Retirement Bob | 35 Years of Excellence }
    blue and grey are the company colors, use them: { colors: blue + grey }
    Linda retires in March too: nothing
    don't say Happy: [{ words: Retirement Bob | 35 Years of Service }, nothing]
    can the fish be green and a bit bigger: { art.color: green, art.size: + }
    I need this by the 30th: nothing
    Signed off by the boss, go: approve
    add something about fishing: nothing
    make it say what we discussed: nothing
    use my words from before: nothing
- lines: [Keep Tahoe Blue]
  art: mountain
  layout: arched_headline
  replies:
    make Blue blue: [nothing, { 1.color: blue }]
    change Blue to Wild: { words: Keep Tahoe Wild }
    Green instead of Blue: { words: Keep Tahoe Green }
    white text: { text.color: white }
    add a bear in front of the mountain: { art: mountain + bear }
    remove the mountain and the curve: { art: '', text.curved: false }
    can you make it not curved: { text.curved: false }
    mountain smaller please and thank you: { art.size: '-' }
    I saw one like this in red: nothing
    Could you try navy for the shirt: { cloth: navy }
    not on a hoodie: nothing
    hoodie instead: { product: hoodie }
    no not bigger: nothing
    the text is too dark: nothing
    too big: [{ text.size: '-', art.size: '-' }, nothing]
- lines: [Little Sprouts Daycare, Where Kids Grow, 555-0181]
  art: sunflower
  layout: logo_lockup
  replies:
    Preschool, we're not a daycare anymore: { words: Little Sprouts Preschool | Where Kids Grow | 555-0181 }
    Please correct the number to 555-0118.: { words: Little Sprouts Daycare | Where Kids Grow | 555-0118 }
    Change the slogan to Learn and Play: { words: Little Sprouts Daycare | Learn and Play | 555-0181 }
    i dont want the phone number on the kids shirts: { words: Little Sprouts Daycare | Where Kids Grow }
    a friendlier rounded font: { text.font: rounded }
    you can reach me on 555-0102: nothing
    The name in green would be nice: { 1.color: green }
    yellow shirts for toddlers, green for pre-k: nothing
    add a bee next to the flower: { art: sunflower + bee }
    the flower is a bit big: { art.size: '-' }
    Is the phone number necessary?: nothing
    Should the text be darker?: nothing
    thank you, I will get back to you monday: nothing
    add ages 2 to 5:
      [
        { words: Little Sprouts Daycare | Where Kids Grow | 555-0181 | ages 2 to 5 },
        { words: Little Sprouts Daycare | Where Kids Grow | 555-0181 | Ages 2 to 5 },
      ]
- lines: [Mr & Mrs Patel, 10.12.2030]
  art: heart
  layout: monogram
  replies:
    Dr & Mrs: { words: Dr & Mrs Patel | 10.12.2030 }
    date should be 10.21.2030: { words: Mr & Mrs Patel | 10.21.2030 }
    It should read The Patels: { words: The Patels | 10.12.2030 }
    heart in red, rest in black: { art.color: red, text.color: black }
    we got engaged on 2.14.2029: nothing
    Take away the heart and make the date bigger: { art: '', 2.size: + }
    my maiden name is Shah: nothing
    yes yes yes: approve
    yes to the font, no to the heart: [{ art: '' }, nothing]
    ivory background: { background: ivory }
    I asked for gold, not this: [{ colors: gold }, nothing]
    you removed the heart?: nothing
    thanks for making it bigger: nothing
    glad you changed it to red: nothing
