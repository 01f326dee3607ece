- lines: [Riverbend Rowing Club, Pull Hard, Est. 1971]
  art: boat
  layout: ribbon_crest
  replies:
    can we change Pull Hard to Row as One: { words: Riverbend Rowing Club | Row as One | Est. 1971 }
    Club was founded in 1917, not 71: { words: Riverbend Rowing Club | Pull Hard | Est. 1917 }
    navy boat: { art.color: navy }
    Replace the boat with a swan, it's on our crest: { art: swan }
    Please drop the founding year and enlarge the boat:
      { words: Riverbend Rowing Club | Pull Hard, art.size: + }
    kit is dark green: { cloth: dark green }
    regatta is on May 4: nothing
    The juniors would prefer hoodies but they'll get what they're given: nothing
    no thanks, I don't need a sample: nothing
    yes that was me on the phone: nothing
    Could the lettering be gold?: { text.color: gold }
    approved by committee, please proceed: approve
    mugs for the coaches, shirts for the rowers: nothing
- lines: [Nana's Kitchen, Made With Love]
  art: pie
  layout: script_caps
  replies:
    she's Gigi not Nana: { words: Gigi's Kitchen | Made With Love }
    cookie instead of pie: { art: cookie }
    add Since 1960: { words: Nana's Kitchen | Made With Love | Since 1960 }
    the red is too bright: nothing
    please make the words brown: { text.color: brown }
    Butter instead of Love haha: { words: Nana's Kitchen | Made With Butter }
    her apple pie is famous: nothing
    I want this on a tote bag: { product: tote }
    pie a little bigger, text a little smaller: { art.size: +, text.size: '-' }
    she will absolutely adore this: nothing
    delete made with love: { words: Nana's Kitchen }
    I used to call her Mimi: nothing
    Actually the previous one was nicer: go_back
- lines: [Thunder Softball, Martinez, '7']
  art: lightning
  layout: jersey
  replies:
    she's 17 this season, not 7: { words: Thunder Softball | Martinez | 17 }
    Martines with an s: { words: Thunder Softball | Martines | 7 }
    Swap the name for Okafor: { words: Thunder Softball | Okafor | 7 }
    yellow number: { 3.color: yellow }
    purple jerseys: { cloth: purple }
    we're 7 and 2 this season: nothing
    Martinez is our pitcher: nothing
    lose the lightning bolt: { art: '' }
    change softball to fastpitch: { words: Thunder Fastpitch | Martinez | 7 }
    Can you do the same for the other 11 girls: nothing
    make the number smaller: { 3.size: '-' }
    lgtm: approve
- lines: [Grand Opening, Saturday March 9, Luna Salon]
  art: balloon
  layout: event_poster
  settings: { product: banner }
  replies:
    We had to push it to March 16: { words: Grand Opening | Saturday March 16 | Luna Salon }
    Reopening, not Opening: { words: Grand Reopening | Saturday March 9 | Luna Salon }
    add 20% Off at the bottom: { words: Grand Opening | Saturday March 9 | Luna Salon | 20% Off }
    pink background: { background: pink }
    Salon & Spa instead of Salon: { words: Grand Opening | Saturday March 9 | Luna Salon & Spa }
    the soft opening is March 2: nothing
    remove Saturday: { words: Grand Opening | March 9 | Luna Salon }
    swap the balloon for scissors: { art: scissors }
    Luna Salon in gold script: { 3.color: gold, 3.font: script }
    how big is the banner: nothing
    the landlord needs to approve it first: nothing
    I want the date to stand out more, make it red: { 2.color: red }
- lines: [Adventure Awaits]
  art: compass
  layout: arched_headline
  settings: { product: sticker }
  replies:
    Adventure Is Out There: [{ words: Adventure Is Out There }, nothing]
    make it say Get Lost: { words: Get Lost }
    tent instead: { art: tent }
    rust orange text: [{ text.color: rust orange }, { text.color: rust }, { text.color: burnt orange }]
    remove the words, just the compass: { words: '' }
    add a mountain and a tree: { art: compass + mountain + tree }
    no caps: { text.caps: false }
    It was better smaller: nothing
    don't add anything else: nothing
    i'm not sure the compass needs to be that big: [{ art.size: '-' }, nothing]
    maybe a bear? or not. idk: nothing
    can it go on a mug and be blue: { product: mug, colors: blue }
    ok: approve
- lines: [Doyle Electric, Residential & Commercial, 'Lic #48213']
  art: light bulb
  layout: logo_lockup
  replies:
    license is 48231: { words: 'Doyle Electric | Residential & Commercial | Lic #48231' }
    we only do residential, take off & Commercial: { words: 'Doyle Electric | Residential | Lic #48213' }
    Doyle & Son Electric: [{ words: 'Doyle & Son Electric | Residential & Commercial | Lic #48213' }, nothing]
    bulb yellow: { art.color: yellow }
    lightning bolt would be better than the bulb: { art: lightning bolt }
    add 555-0177 on the bottom and make the shirts grey:
      { words: 'Doyle Electric | Residential & Commercial | Lic #48213 | 555-0177', cloth: grey }
    PO number is 77120: nothing
    zip is 60614: nothing
    Last line smaller: { 3.size: '-' }
    2 colors, black and yellow: { inks: 2, colors: black + yellow }
    wife says it's good so it's good. print it: approve
    cancel the hats, keep the shirts: nothing
