// What people call their columns. A heading that is not listed here is asked about, never guessed at.

/** A heading without its case, accents and punctuation. */
export const plain = (heading: string): string =>
  heading
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}#]+/gu, ' ')
    .trim();

const listed = (headings: string): Set<string> => new Set(headings.split(/,\s*/));

/** By a text layer's role, or by a field of an order. */
const HEADINGS: Record<string, Set<string>> = {
  name: listed(
    `name, names, player, player name, player surname, first name, last name, family name, surname,
    full name, nickname, shirt name, jersey name,
    back name, name on back, name on shirt, name on jersey, name to print, nom, prenom, nombre, apellido, nome, naam,
    vorname, nachname, spieler`,
  ),
  number: listed(
    `number, numbers, no, nr, num, #, player number, player no, player #, shirt number, shirt no, shirt #, jersey number,
    jersey no, jersey #, squad number, back number, number on back, number on shirt, numero, nummer, rugnummer, dorsal`,
  ),
  message: listed('message, request, prompt, description, brief'),
  product_type: listed('product'),
  text_content: listed('text, words, wording, lettering'),
  colors: listed('colours'),
  garment_color: listed('garment colour, shirt color, shirt colour'),
};

/** Not printed, but needed by whoever makes the goods, so they go into the manifest. */
const NOTES = listed(
  'size, sizes, shirt size, t shirt size, jersey size, taille, talla, große, maat, quantity, qty, color, colour, sku, order number, order no',
);
const UNPRINTED = listed('notes, comments, paid, price, id, timestamp');
/** Whoever's it is, as in "Parent email". */
const CONTACT = /(^| )(e ?mail|phone|phone number|mobile|address)$/;

export const namesRole = (heading: string, role: string): boolean =>
  HEADINGS[role]?.has(plain(heading)) === true;
export const isNote = (heading: string): boolean => NOTES.has(plain(heading));
export const isUnprinted = (heading: string): boolean =>
  isNote(heading) || UNPRINTED.has(plain(heading)) || CONTACT.test(plain(heading));
export const isUsualHeading = (heading: string): boolean =>
  isUnprinted(heading) || Object.keys(HEADINGS).some((role) => namesRole(heading, role));
