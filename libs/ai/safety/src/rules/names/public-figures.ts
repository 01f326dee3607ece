import { words } from '../../matching/patterns.js';

/** Living people who are often named in requests. Others are recognised by how the sentence speaks of them. */
export const publicFigures =
  words(`donald trump, trump, biden, obama, kamala harris, hillary|bill clinton, bernie sanders, nancy pelosi, ocasio cortez, jd vance, george bush, putin, zelensky, xi jinping, narendra modi, macron, merkel, trudeau, netanyahu, erdogan,
  kim jong un, boris johnson, rishi sunak, keir starmer, king charles iii, prince william|harry, kate middleton, meghan markle, pope leo, dalai lama, greta thunberg, malala,
  elon musk, bezos, bill gates, zuckerberg, warren buffett, tim cook, sundar pichai, satya nadella, sam altman, jensen huang, richard branson, george soros, oprah, ellen degeneres, joe rogan, mrbeast, gordon ramsay, kardashian, kylie|kendall jenner, paris hilton, j k rowling, jk rowling, stephen king,
  taylor swift, beyonce, rihanna, adele, lady gaga, ariana grande, billie eilish, dua lipa, selena gomez, miley cyrus, katy perry, britney spears, shakira, jennifer lopez|lawrence|aniston, nicki minaj, cardi b, olivia rodrigo, justin bieber|timberlake, harry styles, ed sheeran, bruno mars,
  kanye, jay z, eminem, snoop dogg, kendrick lamar, the weeknd, bad bunny, elton john, paul mccartney, tom hanks|cruise|holland|hardy|brady, dicaprio, brad pitt, angelina jolie, johnny depp, will smith, denzel washington, morgan freeman, keanu reeves, dwayne johnson,
  robert downey, chris hemsworth|evans|pratt, ryan reynolds|gosling, george clooney, matt damon, ben affleck, hugh jackman, nicolas cage, samuel l jackson, schwarzenegger, timothee chalamet, pedro pascal, zendaya, emma watson|stone, scarlett johansson, margot robbie, meryl streep,
  natalie portman, anne hathaway, gal gadot, julia roberts, sandra bullock, nicole kidman, sydney sweeney, jenna ortega, millie bobby brown, lionel messi, messi, ronaldo, neymar, mbappe, david beckham, lebron, michael jordan, stephen curry, serena williams, roger federer, rafael nadal,
  djokovic, tiger woods, simone biles, usain bolt, lewis hamilton`);
