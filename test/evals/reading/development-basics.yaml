- lines: [Stay Wild]
  art: fox
  layout: arched_headline
  replies:
    no, blue: { colors: blue }
    no, make it blue: { colors: blue }
    no, red: { colors: red }
    blue: { colors: blue }
    nah, green: { colors: green }
    make it blue: { colors: blue }
    make it red: { colors: red }
    make it navy please: { colors: navy }
    no make it purple: { colors: purple }
    ok but make it blue: { colors: blue }
    yes, but make the text bigger: { text.size: + }
    make it smaller: { text.size: '-', art.size: '-' }
    make it a wolf: { art: wolf }
    add a moon: { art: fox + moon }
    make the fox huge: { art.size: + }
    make the fox red: { art.color: red }
    let's do green: { colors: green }
    make it pink lol: { colors: pink }
    no, a wolf instead: { art: wolf }
    no, make the text white: { text.color: white }
    make it a hoodie: { product: hoodie }
    yes: approve
    yes please: approve
    no: reject
    nope: reject
    yeah: approve
    looks good: approve
    love it: approve
    no thanks: reject
    no, my truck is white: nothing
    yes, we're the blue team: nothing
