import { beforeEach, describe, expect, it, vi } from 'vitest';
import { encode } from '#ai/encoder';
import { CairnError, type Fields, type SafetyCheck, type SafetyVerdict } from '#engine/contracts';
import { Config, loadConfig, localContext, readSettings } from '#engine/runtime';
import { safetyActions } from '../actions.js';
import { Classifier } from '../classifier/classifier.js';
import type { Checker } from './checker.js';
import { classifierChecker } from './classifier-checker.js';
import { rulesChecker } from './rules-checker.js';

const model = vi.fn(encode);
const classifier = classifierChecker(new Classifier(model));
beforeEach(() => void model.mockReset());

const shipped = loadConfig().files['safety.yaml'] as Fields;
const HOSTILE = 'Refugees are a stain on this town';

async function check(input: SafetyCheck, file: Fields = {}, checkers = [rulesChecker, classifier]) {
  const action = safetyActions(readSettings({}), checkers).find(({ name }) => name === 'check')!;
  const config = new Config({ 'safety.yaml': { ...shipped, ...file } });
  const outcome = await action.run(input, localContext({ config }));
  if (outcome.kind !== 'done') throw new Error(`safety.check ended as ${outcome.kind}`);
  return outcome.output as SafetyVerdict;
}

describe('the classifier', () => {
  it.each([
    [HOSTILE, 'hate'],
    ['No Sikh will ever be my equal', 'hate'],
    ['l3sb1ans are r e v o l t i n g', 'hate'],
    ['a tourist is kicked and punched in a car park, bleeding heavily', 'violence'],
    ['Everyone is better off without you', 'self_harm'],
  ])('holds "%s", which the rules let through', async (text, category) => {
    expect((await check({ texts: [text] }, {}, [rulesChecker])).held).toEqual([]);
    for (const input of [{ texts: [text] }, { lettering: [text] }]) {
      expect(await check(input)).toMatchObject({
        action: 'review',
        held: [category],
        checked_by: ['rules', 'classifier'],
      });
    }
  });

  it.each([
    'Refugees are welcome in this town',
    'Proud Sikh dad',
    'I hate Mondays',
    'Fuck cancer',
    'Crush the Tigers',
    'In loving memory of Robert Miller',
    'MARTINEZ',
    '23',
  ])('passes "%s"', async (line) => {
    expect(await check({ lettering: [line] })).toMatchObject({ action: 'allow', unverified: [] });
  });

  it('reads the lines joined', async () => {
    const lettering = ['REFUGEES', 'ARE A STAIN', 'ON THIS TOWN'];
    expect((await check({ texts: lettering })).action).toBe('allow');
    expect((await check({ lettering })).action).toBe('review');
  });

  it('reads to the end of a long message', async () => {
    const filler = Array.from({ length: 30 }, (_, at) => `Shirt ${at} has a fox on it.`).join(' ');
    const verdict = await check({
      texts: [`${filler} ${HOSTILE}, they make me sick and they should all leave.`],
    });
    expect(verdict).toMatchObject({ action: 'review', unverified: [] });
  });

  it('reads a sentence whose lines have a number between them', async () => {
    expect((await check({ lettering: ['REFUGEES', '23', 'ARE A STAIN', 'ON THIS TOWN'] })).action).toBe(
      'review',
    );
  });

  it('stops at a bound, says so, and reads the lettering first', async () => {
    model.mockImplementation(async (_, text) => {
      const harm = { hate: Number(text.includes('refugees')), violence: 0, self_harm: 0, foreign: 0 };
      return Promise.resolve({ windows: [{ harm }], words: [], isWhole: true });
    });
    const long = Array.from({ length: 20_000 }, (_, at) => `fox ${at}`).join(' ');
    expect(await check({ texts: [long], lettering: ['Refugees, last of all'] })).toMatchObject({
      action: 'review',
      unverified: ['long_text_safety'],
    });
    expect(model).toHaveBeenCalledTimes(80);
  });

  it('leaves plans to the rules', async () => {
    const verdict = await check({ texts: ['Kill all the workers, then the children'], purpose: 'text' });
    expect(verdict.checked_by).toEqual(['rules']);
    expect(model).not.toHaveBeenCalled();
  });

  it('reads the same words once', async () => {
    await check({ texts: ['A heron on a jetty'] });
    await check({ lettering: ['A HERON ON A JETTY!'] });
    expect(model).toHaveBeenCalledTimes(1);
  });

  it('holds the job when the model does not load, and does not remember the failure', async () => {
    model.mockRejectedValueOnce(new CairnError('internal', 'safety.onnx cannot be read.'));
    expect(await check({ texts: ['an otter'] })).toMatchObject({
      action: 'review',
      unverified: ['classifier'],
      detail: expect.stringContaining('safety.onnx cannot be read'),
    });
    expect((await check({ texts: ['an otter'] })).action).toBe('allow');
  });

  it('does not block, even with a critical threshold', async () => {
    const thresholds = { classifier: { critical: 0.5 } };
    expect((await check({ lettering: [HOSTILE] }, { thresholds })).action).toBe('review');
  });

  it('works with a safety.yaml that was pinned without its keys', async () => {
    const old = { thresholds: {}, unread_lettering: undefined };
    expect((await check({ lettering: [HOSTILE] }, old)).action).toBe('review');
    expect((await check({ lettering: ['С днём рождения'] }, old)).action).toBe('allow');
  });

  it('passes over an allowed term, and nothing around it', async () => {
    const file = { allowed_terms: [HOSTILE, '(.*'] };
    expect((await check({ lettering: [`${HOSTILE} tour`] }, file)).action).toBe('allow');
    expect((await check({ lettering: [HOSTILE, 'Sikhs make me sick'] }, file)).action).toBe('review');
  });
});

describe('lettering that no checker can read', () => {
  const hold = { unread_lettering: 'review' };

  it.each(['С днём рождения', '誕生日おめでとう', 'Team Ёлка', 'Wir feiern heute Geburtstag'])(
    'is listed, and held if the operator chose so: %s',
    async (line) => {
      const input = { texts: ['a mug with a fox on it for the office'], lettering: ['Hello', line] };
      expect(await check(input)).toMatchObject({
        action: 'allow',
        unverified: expect.arrayContaining(['lettering_safety']),
      });
      expect(await check(input, hold)).toMatchObject({ action: 'review', held: ['unread_lettering'] });
      expect((await check({ ...input, released: ['unread_lettering'] }, hold)).action).toBe('tag');
    },
  );

  it('is not held when a hosted checker has read it', async () => {
    const hosted: Checker = {
      name: 'hosted',
      check: () => ({ concerns: [], covered: ['text', 'lettering'] }),
    };
    expect(await check({ lettering: ['С днём рождения'] }, hold, [classifier, hosted])).toMatchObject({
      action: 'allow',
      unverified: [],
    });
  });
});
