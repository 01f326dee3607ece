import { expect, it } from 'vitest';
import { wordLikeness } from '#ai/encoder';
import { aligned } from './alignment.js';
import { textOf } from './lines.js';

const likeness = await wordLikeness();

it.each([
  ['Good Girl', 'Good Boy Since 2019', 'Good Boy'],
  ['Final Fiesta', "Kaylee's Last Fiesta", 'Last Fiesta'],
  ['Walter James Hayes', 'Walter J. Hayes', 'Walter J. Hayes'],
  ['room 14', 'Room 12 Readers', 'Room 12'],
  ['Blue Heron Wellness', 'Blue Heron Yoga', 'Blue Heron Yoga'],
  ['Asheville, NC', 'Asheville', 'Asheville'],
  ['Just Engaged!', 'Just Married!', 'Just Married!'],
  // The new word may as well be one more.
  ['Staff Sergeant', 'Welcome Home Sergeant', undefined],
  ['Reunion Cruise', 'Reunion 2027', undefined],
  ['Out of the Blue', 'Best of the Rest', undefined],
])('puts "%s" into "%s" in place of %s', (text, line, old) => {
  const passage = aligned(text, { text: line, layers: [] }, likeness);
  expect(passage && textOf(passage)).toBe(old);
});
