import { expect, it } from 'vitest';
import { z } from 'zod';
import { extractJson } from './extract-json.js';

const verdict = z.object({ score: z.number().min(0).max(1), why: z.string().optional() });

it.each([
  ['two objects', '{"score": 0.9} On reflection: {"score": 0.2}', { score: 0.2 }],
  ['an afterthought', '{"score": 0.2} {"note": "done"}', { score: 0.2 }],
  [
    'backticks in a string',
    '```json\n{"score": 0.2, "why": "has ```{x}``` and \\"}"}\n```',
    { score: 0.2, why: 'has ```{x}``` and "}' },
  ],
  ['a draft in reasoning', '<think>{"score": 0.9}</think>{"score": 0.2}', { score: 0.2 }],
  [
    'a broken draft before a lone closing tag',
    'maybe {"score": 0.9, hmm</think>{"score": 0.2}',
    { score: 0.2 },
  ],
  ['a tag in a string', '{"score": 0.2, "why": "<think>"}', { score: 0.2, why: '<think>' }],
  ['braces in prose', 'For {this} picture: {score: 0.2,}', { score: 0.2 }],
])('finds the final answer despite %s', (_case, text, value) => {
  expect(extractJson(text, verdict)).toEqual({ ok: true, value });
});

it.each([
  ['a cut-off object', '{"score": 0.9, "why": "it is', /ends before/],
  ['a draft before a cut-off object', '{"score": 0.9} No: {"score": 0.', /ends before/],
  ['unfinished reasoning', '<think>{"score": 0.9}', /ends before/],
  ['a draft alone', '{"score": 0.9}</think>I cannot say.', /no JSON/],
  ['a refusal', 'I cannot help with that.', /no JSON/],
  ['a score out of range', '{"score": 7}', /score/],
  ['a draft before a score out of range', '{"score": 0.9} {"score": 7}', /score/],
])('refuses %s', (_case, text, problem) => {
  expect(extractJson(text, verdict)).toEqual({ ok: false, problem: expect.stringMatching(problem) });
});
