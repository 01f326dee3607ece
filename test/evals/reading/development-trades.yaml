- lines: [Hilltop Veterinary Clinic, Caring Since 2005]
  art: paw
  layout: round_seal
  replies:
    Animal Hospital instead of Veterinary Clinic: { words: Hilltop Animal Hospital | Caring Since 2005 }
    Dr Ames says it was 2003: { words: Hilltop Veterinary Clinic | Caring Since 2003 }
    I started working here in 2015: nothing
    paw in orange, leave the text alone: { art.color: orange }
    could we add a cat as well: { art: paw + cat }
    the techs wear navy tees: { cloth: navy }
    Remove the bottom line please: { words: Hilltop Veterinary Clinic }
    we treat horses too: nothing
    yes we're a nonprofit: nothing
    no we don't have a logo: nothing
    bolder font: { text.font: block }
    would a heart be cheesy?: nothing
    Great, let's print these: approve
    The paw is a little large: { art.size: '-' }
- lines: [Sam's Lemonade, 50 Cents]
  art: lemon
  layout: character_caption
  settings: { product: poster }
  replies:
    inflation! 75 Cents: { words: Sam's Lemonade | 75 Cents }
    Sammy's not Sam's: { words: Sammy's Lemonade | 50 Cents }
    yellow background please: { background: yellow }
    he made 12 dollars last time: nothing
    big lemon, like really big: { art.size: + }
    add Ice Cold at the top: { words: Ice Cold | Sam's Lemonade | 50 Cents }
    letters green and all caps: { text.color: green, text.caps: true }
    his friend sells cookies: nothing
    can u put a sun too: { art: lemon + sun }
    aww: nothing
    take the price off: [{ words: Sam's Lemonade }, nothing]
    I told him he could pick so hang on: nothing
- lines: [Dragon Boat Team, Paddles Up, Boston 2029]
  art: dragon
  layout: varsity_arch
  replies:
    race is in Hartford now, replace Boston: { words: Dragon Boat Team | Paddles Up | Hartford 2029 }
    Crew instead of Team: { words: Dragon Boat Crew | Paddles Up | Boston 2029 }
    red dragon gold text: { art.color: red, text.color: gold }
    Take off Paddles Up and make the dragon larger: { words: Dragon Boat Team | Boston 2029, art.size: + }
    dragon should face the other direction: { art.mirrored: true }
    we came 3rd in 2028: nothing
    Tanks for the women and tees for the men: nothing
    mirror the text: nothing
    Make the dragon breathe fire: nothing
    I don't hate it: nothing
    black shirts please: { cloth: black }
    put the year on its own line: nothing
    can the top line be white: { 1.color: white }
    move the dragon down and to the left a lot: [{ art.x: '*', art.y: '*' }, nothing]
- lines: [Just Married, Tom & Alex]
  art: champagne
  layout: script_swash
  replies:
    Alexa, with an a on the end: { words: Just Married | Tom & Alexa }
    Thomas instead of Tom, his mom insists: { words: Just Married | Thomas & Alex }
    add 9.14.30 below the names: { words: Just Married | Tom & Alex | 9.14.30 }
    rings instead of champagne: { art: ring }
    Just Engaged actually!: { words: Just Engaged | Tom & Alex }
    make the champagne gold and the words black: { art.color: gold, text.color: black }
    Tom's brother is named Alex too which is confusing: nothing
    make Tom bigger than Alex: nothing
    on a tote: { product: tote }
    We both love it, go for it: approve
    I love it but Tom doesn't: nothing
    don't print yet: nothing
    forget the champagne: { art: '' }
    forget it: reject
- lines: [Green Thumb Landscaping, Free Estimates, 555-0155]
  art: tree
  layout: ribbon_crest
  replies:
    Quotes not Estimates: { words: Green Thumb Landscaping | Free Quotes | 555-0155 }
    put area code 614 in front of the number:
      [
        { words: Green Thumb Landscaping | Free Estimates | 614 555-0155 },
        { words: Green Thumb Landscaping | Free Estimates | 614-555-0155 },
      ]
    make it green: { colors: green }
    Green should be Brown: [{ words: Brown Thumb Landscaping | Free Estimates | 555-0155 }, nothing]
    hi vis yellow shirts: { cloth: yellow }
    tree smaller phone bigger: { art.size: '-', 3.size: + }
    my old number was 555-0100: nothing
    remove free estimates we charge now: { words: Green Thumb Landscaping | 555-0155 }
    add Lawn Care under the name:
      [{ words: Green Thumb Landscaping | Lawn Care | Free Estimates | 555-0155 }, nothing]
    1 color print to keep it cheap: { inks: 1 }
    leaf instead of tree: { art: leaf }
    will it fade in the sun: nothing
    the text says Free Estimates which is correct: nothing
    the tree is green, good: nothing
- lines: [Book Club, Est. 2022]
  art: book
  layout: framed_card
  settings: { product: tote }
  replies:
    Wine Club lol: [{ words: Wine Club | Est. 2022 }, nothing]
    can you put Tuesday Night before Book Club: { words: Tuesday Night Book Club | Est. 2022 }
    we formed in 2021, sorry: { words: Book Club | Est. 2021 }
    add a glass of wine:
      [
        { art: book + wine },
        { art: book + glass + wine },
        { art: book + glass },
        { art: book + glass of wine },
      ]
    burgundy for the title: { 1.color: burgundy }
    we read 12 books in 2028: nothing
    no frame: { border: false }
    nix the year and use a typewriter font: { words: Book Club, text.font: typewriter }
    Karen wants a cat but everyone else said no: nothing
    mugs for everyone instead: { product: mug }
    the girls said yes! go ahead: approve
    I like the book, keep that: nothing
