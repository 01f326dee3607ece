import type { Settings } from '#runtime';
import type { Checker } from './checker.js';
import { rulesChecker } from './rules-checker.js';

export function safetyCheckers(_settings: Settings): Checker[] {
  return [rulesChecker];
}
