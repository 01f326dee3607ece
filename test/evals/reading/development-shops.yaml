- lines: [Copper Kettle Cafe, Coffee & Pastries, Since 1998]
  art: coffee cup
  layout: vintage_label
  replies:
    Can you change Pastries to Sandwiches? We've expanded the menu.:
      { words: Copper Kettle Cafe | Coffee & Sandwiches | Since 1998 }
    1989 not 1998, i swapped the digits: { words: Copper Kettle Cafe | Coffee & Pastries | Since 1989 }
    teapot instead: { art: teapot }
    make the name of the cafe dark brown: { 1.color: dark brown }
    The aprons we ordered are black: { cloth: black }
    we've been roasting since 1975 but the cafe is newer: nothing
    Could the cup be a tad smaller? Otherwise lovely.: { art.size: '-' }
    delete since 1998: { words: Copper Kettle Cafe | Coffee & Pastries }
    I'd like to see it in green, and another in red: nothing
    no more brown: nothing
    our old logo had a kettle: nothing
    Let's go with it: approve
    i'm torn between navy and black: nothing
    Would it be possible to make the lettering a script font?: { text.font: script }
    get rid of the frame: { border: false }
- lines: [Team Maddie, Walk for a Cure, '2029']
  art: ribbon
  layout: arched_headline
  replies:
    Its Maddy with a Y: { words: Team Maddy | Walk for a Cure | 2029 }
    ribbon needs to be teal, thats the color for her cancer: { art.color: teal }
    year is 2030: { words: Team Maddie | Walk for a Cure | 2030 }
    Could you put We Believe at the very bottom: { words: Team Maddie | Walk for a Cure | 2029 | We Believe }
    change Walk to Run: { words: Team Maddie | Run for a Cure | 2029 }
    she was diagnosed in 2027: nothing
    we raised 5000 last year!: nothing
    shirts will be white, text in purple: { cloth: white, text.color: purple }
    take the year off so we can wear them again: { words: Team Maddie | Walk for a Cure }
    make Team Maddie larger: { 1.size: + }
    don't change the ribbon, just make the words black: { text.color: black }
    a butterfly too please: { art: ribbon + butterfly }
    Maddie hates pink: nothing
    wait: nothing
- lines: [Dad's Garage, Open 24/7]
  art: car
  layout: western
  replies:
    make it Papa's Garage: { words: Papa's Garage | Open 24/7 }
    he drives a truck so truck instead of car: { art: truck }
    red car: { art.color: red }
    2nd line should say If It Ain't Broke: { words: Dad's Garage | If It Ain't Broke }
    nix the open 24/7: { words: Dad's Garage }
    poster for the wall rather than a shirt: { product: poster }
    give it a weathered look: { text.worn: true, art.worn: true }
    his garage is blue: nothing
    is that a mustang?: nothing
    yeah no: nothing
    yeah that works: approve
    add Est. 1962 and make the car smaller: { words: Dad's Garage | Open 24/7 | Est. 1962, art.size: '-' }
    nope. cancel: reject
    car way bigger: { art.size: + }
    make it look like his actual car: nothing
- lines: [Hawks Basketball, Johnson, '23']
  art: hawk
  layout: jersey
  replies:
    Johnston, with a T: { words: Hawks Basketball | Johnston | 23 }
    he's number 32: { words: Hawks Basketball | Johnson | 32 }
    name should be Williams: { words: Hawks Basketball | Williams | 23 }
    number in gold: { 3.color: gold }
    make the name red: { 2.color: red }
    black jerseys: { cloth: black }
    he scored 25 last night: nothing
    his brother is 11: nothing
    Do another for Davis, number 5: nothing
    Basketball: nothing
    change Basketball to Hoops: { words: Hawks Hoops | Johnson | 23 }
    remove the hawk: { art: '' }
    no outline on the letters: [{ text.outline: null }, { text.outline: '*' }]
- lines: [Bride Squad, Nashville 2030]
  art: ring
  layout: script_caps
  replies:
    omg cute!! can we do Bride Tribe: { words: Bride Tribe | Nashville 2030 }
    were going to Austin now not Nashville: { words: Bride Squad | Austin 2030 }
    hot pink letters: { text.color: hot pink }
    cowboy boot instead of the ring: [{ art: cowboy boot }, { art: boot }]
    one should say Bride and the rest Bride Squad: nothing
    can u add a lil heart: { art: ring + heart }
    the girls want hats!!: { product: hat }
    Jess says no pink: nothing
    lol my mom saw it and cried: nothing
    ok so like everything a bit smaller: { text.size: '-', art.size: '-' }
    ring in gold n drop the year: { art.color: gold, words: Bride Squad | Nashville }
    perfect, ordering now: approve
    perfect except I need to check the date: nothing
- lines: [Grace Chapel, Youth Retreat, March 3-5]
  art: cross
  layout: ribbon_crest
  replies:
    The retreat is now March 10-12: { words: Grace Chapel | Youth Retreat | March 10-12 }
    Please change Youth to Women's.: { words: Grace Chapel | Women's Retreat | March 3-5 }
    Might we add Psalm 23 below the dates?: { words: Grace Chapel | Youth Retreat | March 3-5 | Psalm 23 }
    A dove in place of the cross, if you would.: { art: dove }
    Navy sweatshirts this time: { product: hoodie, cloth: navy }
    Pastor wondered whether it ought to be blue: nothing
    We can only afford one ink color.: { inks: 1 }
    Remove the dates, we'd like to reuse these.: { words: Grace Chapel | Youth Retreat }
    Please make the church name a bit larger: { 1.size: + }
    God bless you for your help: nothing
    We have 30 youth going and 6 adults: nothing
    Do not remove the cross: nothing
    The committee has approved the design. Please proceed.: approve
- lines: [Good Boy Club]
  art: dog
  layout: character_caption
  settings: { product: sticker }
  replies:
    Good Girl Club, shes a girl: { words: Good Girl Club }
    make the dog black: { art.color: black }
    add a bone: { art: dog + bone }
    her name is Luna, can you add that underneath: { words: Good Boy Club | Luna }
    text on top of the dog: { 1.place: above }
    my other dog is a beagle: nothing
    bubble letters: [{ text.font: rounded }, { text.font: '*' }]
    all caps and blue: [{ text.caps: true, text.color: blue }, { text.caps: true, colors: blue }]
    flip him: { art.mirrored: true }
    i dont like the font: nothing
    not the dog, the text: nothing
    bigger dog smaller words: { art.size: +, text.size: '-' }
    why did you pick orange: nothing
    start over with a cat mug that says Meow: new
- lines: [Northside Auto Repair, Brakes Tires Oil, 555-0163]
  art: wrench
  layout: logo_lockup
  replies:
    Add www.northsideauto.com at the bottom.:
      { words: Northside Auto Repair | Brakes Tires Oil | 555-0163 | www.northsideauto.com }
    'New number: 555-0136': { words: Northside Auto Repair | Brakes Tires Oil | 555-0136 }
    take out Oil: { words: Northside Auto Repair | Brakes Tires | 555-0163 }
    Northside is two words, North Side: { words: North Side Auto Repair | Brakes Tires Oil | 555-0163 }
    fax is 555-0170: nothing
    gray shirts red ink: { cloth: gray, inks: 1, colors: red }
    phone number bigger pls, ppl need to read it from a distance: { 3.size: + }
    use a gear not a wrench: { art: gear }
    Invoice should go to Northside Holdings LLC: nothing
    add LLC after Repair: { words: Northside Auto Repair LLC | Brakes Tires Oil | 555-0163 }
    put it on the left chest: { sides: left_chest }
    ship to 42 Elm Street: nothing
    the wrench is fine but the text could be bolder: { text.font: block }
    need 12 by friday: nothing
- lines: [Class of 2030, Westfield High]
  art: graduation cap
  layout: varsity_arch
  replies:
    oops were class of 2031: { words: Class of 2031 | Westfield High }
    Westfeild -> no wait its spelled right nvm: nothing
    add Seniors on top: { words: Seniors | Class of 2030 | Westfield High }
    school colours r green n white: { colors: green + white }
    High School instead of just High: { words: Class of 2030 | Westfield High School }
    make the cap maroon: { art.color: maroon }
    last years seniors had a lion: nothing
    less green: nothing
    Remove the cap and add a star: { art: star }
    straight text, not arched: { text.curved: false }
    can it be on the front and back: { sides: front + back }
    looks kinda plain: nothing
    go back to how it was: go_back
- lines: [Baby Nguyen, Arriving May 2030]
  art: elephant
  layout: framed_card
  settings: { product: card }
  replies:
    due date moved to June: { words: Baby Nguyen | Arriving June 2030 }
    It's a girl so pink elephant please: { art.color: pink }
    could we try a giraffe: { art: giraffe }
    Coming Soon instead of Arriving May 2030: { words: Baby Nguyen | Coming Soon }
    pale yellow background: { background: pale yellow }
    if it's a boy we'll want blue: nothing
    we're thinking of naming her Lily: nothing
    make the name bigger and take off the border: [{ 1.size: +, border: false }, { border: false }]
    my first was born in 2026: nothing
    So sweet, thank you!: nothing
    add With Love, Anna and Minh: { words: 'Baby Nguyen | Arriving May 2030 | With Love, Anna and Minh' }
