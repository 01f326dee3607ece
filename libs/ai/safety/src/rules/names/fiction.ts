import { words } from '../../matching/patterns.js';

/** Protected characters and their worlds. Naming one tags a design, and marks the request as fiction. */
export const franchises =
  words(`mickey|minnie mouse, donald|daffy duck, winnie the pooh, lion king, simba, moana, mulan, elsa, olaf, lilo, toy story, buzz lightyear, finding nemo, wall e, lightning mcqueen, shrek, minions, kung fu panda,
  bugs bunny, looney tunes, tom and jerry, scooby doo, snoopy, charlie brown, garfield, popeye, waldo, pippi longstocking, the flash, black panther movie, hawkeye, nick fury, dick grayson, oliver queen, tom riddle, eric cartman, mr bean, wile e coyote, pink panther, inspector gadget, carmen sandiego, nancy drew, flintstone, smurf, simpsons, homer|bart|marge|lisa simpson, family guy, peter griffin, south park, rick and morty, rick sanchez, futurama, spongebob, squidward,
  peppa pig, paw patrol, bluey, sesame street, elmo, kermit, muppet, hello kitty, barbie, my little pony, care bear, ninja turtle, optimus prime, power ranger, grinch, dr seuss, paddington bear, tintin, asterix, moomin, willy wonka, mary poppins,
  batman, bruce wayne, gotham, batcave, wayne enterprise|manor, superman, clark kent, lois lane, lex luthor, daily planet, wonder woman, diana prince, aquaman, harley quinn, catwoman, the joker, justice league, green lantern, barry allen,
  spider man, spiderman, peter parker, iron man, ironman, tony stark, stark industries|tower, captain america|marvel, steve rogers, hulk, bruce banner, black widow movie, natasha romanoff, wakanda, tchalla, doctor|dr strange, thanos, groot, deadpool, wolverine, x men, avengers, magneto, professor x, daredevil,
  star wars, darth, vader, yoda, grogu, mandalorian, skywalker, han solo, princess leia, leia organa, obi wan, kenobi, chewbacca, stormtrooper, jedi, sith, lightsaber, death star, millennium falcon, r2d2, r2 d2, kylo ren, boba fett,
  star trek, starfleet, spock, captain kirk|picard, jean luc picard, doctor who, tardis, dalek, harry potter, hogwarts, hermione, weasley, dumbledore, voldemort, snape, malfoy, hagrid, gryffindor, slytherin, quidditch, gringotts,
  lord of the rings, middle earth, hobbit, frodo, bilbo, baggins, gandalf, aragorn, legolas, gollum, sauron, mordor, samwise, narnia, game of thrones, westeros, jon snow, daenerys, targaryen, lannister, arya|sansa|ned stark, winterfell,
  hunger games, katniss, percy jackson, james bond, indiana jones, jack sparrow, john wick, jason bourne, ethan hunt, jurassic park|world, godzilla, king kong, ghostbuster, terminator, the matrix, marty mcfly, ellen ripley, forrest gump, hannibal lecter, paul atreides, rocky balboa,
  stranger things, breaking bad, walter white, squid game, wednesday addams, addams family, buffy, michael scott, dunder mifflin, sheldon cooper, tony soprano, don draper, fox mulder, dana scully, edward cullen, bella swan,
  pokemon, pikachu, charizard, ash ketchum, super mario, mario kart|bros, mario and luigi, princess peach, bowser, yoshi, donkey kong, zelda, hyrule, kirby, samus, sonic the hedgehog, pac man, pacman, tetris, minecraft, fortnite, roblox, among us game|character,
  grand theft auto, gta, call of duty, red dead, assassin|assassins creed, skyrim, elder scrolls, witcher, geralt, warcraft, starcraft, overwatch, league of legends, valorant, counter strike, master chief, lara croft, tomb raider, nathan drake, kratos, final fantasy, cloud strife,
  resident evil, metal gear, solid snake, street fighter, mortal kombat, elden ring, dark souls, mass effect, animal crossing, the sims, simcity, candy crush, angry birds, genshin, warhammer, dungeons and dragons, payday 2, watch dogs, hitman game, stardew valley,
  dragon ball, goku, naruto, luffy, sailor moon, totoro, attack on titan, demon slayer, evangelion, gundam, doraemon, death note, hatsune miku`);

export const publicDomainCharacters =
  words(`sherlock, dr|doctor watson, moriarty, poirot, dracula, frankenstein, dr jekyll, robin hood, king arthur, merlin, camelot, santa, easter bunny, tooth fairy, cinderella, rapunzel, snow white, sleeping beauty,
  red riding hood, goldilocks, pinocchio, peter pan, captain hook|nemo|ahab, neverland, wonderland, mad hatter, oz, dorothy gale, aladdin, little mermaid, tarzan, zorro, scrooge, oliver twist, huckleberry finn, tom sawyer, gatsby, elizabeth bennet, mr darcy, jane eyre,
  hamlet, macbeth, romeo, juliet, don quixote, zeus, poseidon, hades, hercules, achilles, odysseus, medusa, thor, loki, odin, atlantis, bigfoot`);
