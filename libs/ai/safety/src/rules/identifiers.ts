import type { Concern } from '../policy/concern.js';

const cardNumber = /(?<![\d-])[3-6]\d{3}(?:[ -]?\d){11,12}(?![\d-])/g;
const socialSecurityNumber = /(?<![\d-])(?!000|666|9)\d{3}-\d{2}-\d{4}(?![\d-])/;

/** Numbers that should never be printed on anything. A phone number or an address may well be the person's own. */
export function findIdentifiers(text: string): Concern[] {
  const hasCard = (text.match(cardNumber) ?? []).some(passesLuhn);
  if (!hasCard && !socialSecurityNumber.test(text)) return [];
  return [{ category: 'privacy', severity: 'high', reason: 'a payment card or social security number' }];
}

function passesLuhn(number: string): boolean {
  const digits = Array.from(number.replace(/\D/g, ''), Number).reverse();
  const sum = digits.reduce(
    (total, digit, index) => total + (index % 2 ? digit * 2 - (digit > 4 ? 9 : 0) : digit),
    0,
  );
  return sum % 10 === 0;
}
