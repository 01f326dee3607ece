const NAMES =
  `Al Rodriguez Okonkwo Zoë Nguyễn Smith Johansson O'Brien Patel Kowalski Li Haddad Fernández Brown Tanaka
  Ivanova McAllister Mensah Dubois Rossi Ahluwalia Kim Andersen`.split(/\s+/);

const INITIALS = 'ABCDEFGHIJKLMNOPRSTVWYZ';

/** No two of the first 529 names are alike, so no row shares a file or a safety check with another. */
export const rosterOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    name: `${INITIALS[Math.floor(at / NAMES.length) % INITIALS.length]!}. ${NAMES[at % NAMES.length]!}`,
    number: String(1 + (at % 99)),
  }));

export const csvOf = (count: number) =>
  ['Name,Number', ...rosterOf(count).map(({ name, number }) => `${name},${number}`)].join('\n');
