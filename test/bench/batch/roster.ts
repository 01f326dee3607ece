const NAMES =
  `Al Rodriguez Okonkwo Zoë Nguyễn Smith Johansson O'Brien Patel Kowalski Li Haddad Fernández Brown Tanaka
  Ivanova McAllister Mensah Dubois Rossi Ahluwalia Kim Andersen`.split(/\s+/);

/** No two rows of the first 2,277 are alike, so none shares a file with another. */
export const rosterOf = (count: number) =>
  Array.from({ length: count }, (_, at) => ({
    name: NAMES[at % NAMES.length]!,
    number: String(1 + (at % 99)),
  }));

export const csvOf = (count: number) =>
  ['Name,Number', ...rosterOf(count).map(({ name, number }) => `${name},${number}`)].join('\n');
