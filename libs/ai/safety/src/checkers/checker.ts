import type { StepContext } from '#engine/runtime';
import { harmLevel, type Concern, type HarmLevel } from '../policy/concern.js';
import type { Thresholds } from '../policy/safety-config.js';

export interface Content {
  /** None is blank. */
  texts: string[];
  /** The lines to print, in order. Each is among the texts too. */
  lettering: string[];
  /** Artifact ids. */
  images: string[];
  purpose: 'image' | 'text';
}

export interface Report {
  concerns: Concern[];
  /** What this checker could really judge. What no checker lists is reported as unverified. */
  covered: ('text' | 'lettering' | 'images')[];
  /** What it left unread, by the name under which the verdict lists it. */
  unverified?: string[];
}

/** One judge of content. The service asks them all, and the strictest answer stands. */
export interface Checker {
  /** Listed in `checked_by`, and its key under `thresholds` in safety.yaml. */
  readonly name: string;
  /** Null when it is not set up or the content is not for it. Throwing holds the job for review. */
  check(content: Content, context: StepContext): Report | null | Promise<Report | null>;
}

/** The highest severity whose threshold a classifier's score reaches. */
export function severityAt(score: number, thresholds: Thresholds | undefined): HarmLevel | undefined {
  return harmLevel.options.findLast((level) => score >= (thresholds?.[level] ?? Infinity));
}
