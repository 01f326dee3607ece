import { words } from '../../matching/patterns.js';

/** Brands that are often asked for on merchandise. Operators add theirs under `trademark_terms`. */
export const brands =
  words(`nike, adidas, reebok, under armour, new balance, converse all star, air jordan, just do it, north face, lululemon, levis, gucci, prada, louis vuitton, versace, burberry,
  balenciaga, rolex, ralph lauren, calvin klein, tommy hilfiger, lacoste, coca cola, pepsi, starbucks, ronald mcdonald, burger king, kfc, taco bell, red bull, monster energy, budweiser, heineken, jack daniel,
  oreo, nutella, doritos, google, microsoft, iphone, ipad, macbook, samsung, sony, facebook, instagram, tiktok, youtube, twitter, snapchat, whatsapp, spotify, netflix, hbo, openai, nvidia, ikea, walmart, costco, fedex,
  lamborghini, porsche, bmw, audi, toyota, volkswagen, chevrolet, harley davidson, john deere, spacex, disney, disneyland, pixar, dreamworks, warner bros, studio ghibli, dc comic, marvel comic|studio|character|superhero|logo|universe,
  nintendo, playstation, xbox, sega, lego, mattel, hasbro, hot wheel, sanrio, nfl, nba, mlb, nhl, fifa, uefa, super bowl, olympic ring, lakers, yankees, real madrid, manchester united, fc barcelona, dallas cowboy,
  beatles, rolling stones, metallica, pink floyd, ac dc, led zeppelin, grateful dead, bts, playboy`);

/** Brands that are also the names of many people. */
export const namesakes = words('mcdonalds, chanel, dior, guinness, ferrari, mercedes, honda');
