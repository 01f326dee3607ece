import { expect, it } from 'vitest';
import { withoutFrontMatter } from './prompt-files.js';

it.each([
  ['---\nname: a\n---\nBody', 'Body'],
  ['\n--- \nname: a\ndescription: |\n  x --- y\n---\t\n\nBody\n\n---\n\nMore', 'Body\n\n---\n\nMore'],
  ['---\n---\nBody', 'Body'],
  ['---\nname: a\n---', ''],
  ['---\nJust a rule\n---\nBody', '---\nJust a rule\n---\nBody'],
  ['---\nname: never closed', '---\nname: never closed'],
  ['Body\n---\nname: a\n---', 'Body\n---\nname: a\n---'],
])('strips the front matter of %j', (file, body) => expect(withoutFrontMatter(file)).toBe(body));
