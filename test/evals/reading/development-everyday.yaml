- lines: [Lakeside Dental, Smile More, 555-0191]
  art: tooth
  layout: logo_lockup
  replies:
    Hi, could you please update the phone number to 555-0119? Thanks:
      { words: Lakeside Dental | Smile More | 555-0119 }
    Dentistry rather than Dental: { words: Lakeside Dentistry | Smile More | 555-0191 }
    tooth in light blue: { art.color: light blue }
    our scrubs are teal: { cloth: teal }
    Dr. Kim would like the tagline removed: { words: Lakeside Dental | 555-0191 }
    can you put Family Owned under the number:
      { words: Lakeside Dental | Smile More | 555-0191 | Family Owned }
    everything navy: [{ colors: navy }, { text.color: navy, art.color: navy }]
    the tooth is kinda creepy big. shrink it: { art.size: '-' }
    We're closed Fridays: nothing
    go with a serif font, more professional: { text.font: serif }
    Looks good to me!: approve
    I forwarded it to the office manager: nothing
    tote bags instead, for new patients: { product: tote }
    make the number bigger and drop Smile More: { words: Lakeside Dental | 555-0191, 3.size: + }
- lines: [Turkey Trot 5K, Thanksgiving 2029, Maple Grove]
  art: turkey
  layout: event_poster
  replies:
    its a 10K this year: { words: Turkey Trot 10K | Thanksgiving 2029 | Maple Grove }
    Maple Falls not Grove: { words: Turkey Trot 5K | Thanksgiving 2029 | Maple Falls }
    turkey bigger!!: { art.size: + }
    give the turkey sunglasses: { art: turkey + sunglasses }
    orange shirts w brown text: { cloth: orange, text.color: brown }
    add 10th Annual at the top: { words: 10th Annual | Turkey Trot 5K | Thanksgiving 2029 | Maple Grove }
    I ran it in 2019: nothing
    pls remove the town: [{ words: Turkey Trot 5K | Thanksgiving 2029 }, nothing]
    sponsors need to go on the back but I don't have the list yet: nothing
    2029 should be 2030: { words: Turkey Trot 5K | Thanksgiving 2030 | Maple Grove }
    can we see other options: [retry, nothing]
    Maple Grove can come off: { words: Turkey Trot 5K | Thanksgiving 2029 }
    race starts at 8: nothing
- lines: [Best Grandpa Ever]
  art: trophy
  layout: stacked_words
  settings: { product: mug }
  replies:
    Papaw instead of grandpa: { words: Best Papaw Ever }
    can you add Love, Ellie at the bottom: { words: 'Best Grandpa Ever | Love, Ellie' }
    lose the trophy, he'd rather have a tractor: { art: tractor }
    green letters like john deere: { text.color: green }
    i'd like it on a shirt after all: { product: t-shirt }
    hes gonna love it: nothing
    put an ! on the end: { words: Best Grandpa Ever! }
    trophy gold pls: { art.color: gold }
    World's Best Grandpa: { words: World's Best Grandpa }
    he has 6 grandkids: nothing
    meh: nothing
    nah don't want it anymore: reject
    could the words be a little smaller: { text.size: '-' }
- lines: [Iron Forge Gym, No Excuses, Est. 2017]
  art: skull
  layout: varsity_arch
  replies:
    change No Excuses to Earn It: { words: Iron Forge Gym | Earn It | Est. 2017 }
    skull too small: { art.size: + }
    white on black:
      [
        { cloth: black, inks: 1, colors: white },
        { cloth: black, colors: white },
        { cloth: black, text.color: white },
      ]
    Fitness instead of Gym and make it 2016: { words: Iron Forge Fitness | No Excuses | Est. 2016 }
    swap skull for a bull: { art: bull }
    stencil font: { text.font: stencil }
    grunge it up: { text.worn: true, art.worn: true }
    ditch the est: { words: Iron Forge Gym | No Excuses }
    red outline on the top line: { 1.outline: red }
    members keep asking about tanks: nothing
    sick. send it: approve
    not sure about the skull tbh: nothing
    I bench 315: nothing
    back print: { sides: back }
- lines: [Remembering Coach Dan, 1965 - 2029, Once a Tiger Always a Tiger]
  art: star
  layout: memorial
  replies:
    He passed in 2028, not 2029: { words: Remembering Coach Dan | 1965 - 2028 | Once a Tiger Always a Tiger }
    Could you write Daniel instead of Dan? His wife asked.:
      { words: Remembering Coach Daniel | 1965 - 2029 | Once a Tiger Always a Tiger }
    A tiger would mean more to us than the star: { art: tiger }
    please make the star orange: { art.color: orange }
    We would like these on gray shirts.: { cloth: gray }
    He coached from 1990: nothing
    The last line could be a little bigger.: { 3.size: + }
    Please remove the years.: { words: Remembering Coach Dan | Once a Tiger Always a Tiger }
    This is beautiful. Thank you.: nothing
    It's hard to believe he's gone: nothing
    The family has approved it, please print.: approve
- lines: [Salty Paws, Dog Beach Club]
  art: dog
  layout: round_seal
  replies:
    make the dog a cat lol jk: nothing
    can the dog be brown: { art.color: brown }
    add a wave: { art: dog + wave }
    Salty Dogs: { words: Salty Dogs | Dog Beach Club }
    get rid of Club: { words: Salty Paws | Dog Beach }
    turquoise and coral: { colors: turquoise + coral }
    on a trucker hat: { product: hat }
    bottom text all caps: { 2.caps: true }
    my dog is a golden: nothing
    whats the price for 20: nothing
    i liked the first version more: go_back
    put San Diego under everything: { words: Salty Paws | Dog Beach Club | San Diego }
    it needs something: nothing
- lines: [Chen Family Cruise, Alaska 2030]
  art: ship
  layout: script_swash
  replies:
    Cheng with a g: { words: Cheng Family Cruise | Alaska 2030 }
    we switched to the Caribbean, so Caribbean instead of Alaska:
      { words: Chen Family Cruise | Caribbean 2030 }
    anchor rather than the ship and make it red: { art: anchor, art.color: red }
    Vacation not Cruise: { words: Chen Family Vacation | Alaska 2030 }
    the shirts im buying are royal blue: { cloth: royal blue }
    Make the top line navy and the bottom line red: { 1.color: navy, 2.color: red }
    Could you take the ship out? Just want the words: { art: '' }
    grandma's 90 and she's coming!: nothing
    we sail June 4: nothing
    need the ship facing the opposite way: { art.mirrored: true }
    ok thats perfect thank you, go ahead: approve
    does navy cost extra: nothing
    the font is hard to read, use something plain: { text.font: sans }
- lines: [Mrs. Lopez, 3rd Grade, Room 8]
  art: pencil
  layout: ribbon_crest
  replies:
    I'm moving to 4th grade: { words: Mrs. Lopez | 4th Grade | Room 8 }
    Ms. not Mrs.: { words: Ms. Lopez | 3rd Grade | Room 8 }
    no room number please: { words: Mrs. Lopez | 3rd Grade }
    can it be a book instead of a pencil: { art: book }
    my name in purple: { 1.color: purple }
    my son is in 5th grade: nothing
    add an apple and make the text red: { art: pencil + apple, text.color: red }
    room 18: { words: Mrs. Lopez | 3rd Grade | Room 18 }
    cute but can the pencil be yellow: { art.color: yellow }
    The other teachers might want one too: nothing
    leave it as it is: nothing
    I need a sticker version: { product: sticker }
- lines: [Moonlight Records, Vinyl & Tapes]
  art: moon
  layout: groovy_wave
  replies:
    cds not tapes: [{ words: Moonlight Records | Vinyl & CDs }, { words: Moonlight Records | Vinyl & Cds }]
    mustard yellow moon: [{ art.color: mustard yellow }, { art.color: mustard }]
    could you tilt the text a bit: { text.tilt: '*' }
    add Open Late below and some stars:
      { words: Moonlight Records | Vinyl & Tapes | Open Late, art: moon + star }
    remove the second line altogether: { words: Moonlight Records }
    we're thinking black shirts: [{ cloth: black }, nothing]
    the moon should be way smaller, its taking over: { art.size: '-' }
    Have it say Midnight Records: { words: Midnight Records | Vinyl & Tapes }
    a customer told me it looks like a banana: nothing
    whatever you think is best: nothing
    make it pop: nothing
    redo it: retry
