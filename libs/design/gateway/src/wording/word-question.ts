import { z } from 'zod';
import { consult, fence, instructionsFor, wordingRequest } from '#ai/language';
import { isUnreadable } from '#design/brief';
import { catalog, CATALOG_FILE } from '#design/contracts';
import { safetyVerdict } from '#engine/contracts';
import { defineAction, done, type Action, type Settings } from '#engine/runtime';
import { faultInWording, withWording } from './wording.js';

const MAX_QUOTED_CHARACTERS = 1500;

/** Fits a step's question to the conversation. Only its wording changes: field, selector and options stay. */
export const wordQuestion = (settings: Settings): Action =>
  defineAction('word_question', wordingRequest, async ({ question, words, is_checked }, context) => {
    const said = words.join('\n').slice(0, MAX_QUOTED_CHARACTERS).toWellFormed();
    if (!is_checked) {
      const { action } = await context.invoke('safety.check', { texts: words }, safetyVerdict);
      if (action === 'block' || action === 'review')
        return done({ ...question, wording_error: 'The request has not passed the safety check.' });
    }

    const isForeign = isUnreadable(words[0] ?? '', context.config.read(CATALOG_FILE, catalog));
    const reply = z.object({
      question: z.string().superRefine((text, issues) => {
        const fault = faultInWording(text.trim(), question.field, isForeign);
        if (fault) issues.addIssue(fault);
      }),
    });
    const result = await consult('question', settings, context, (model) =>
      model.object(reply, {
        system: instructionsFor('question', context),
        prompt: `${fence('customer', said)}\n\nThe standard question: ${question.content}`,
        maxOutputTokens: 400,
        repairs: 1,
      }),
    );
    if (result?.kind === 'done') return done(withWording(question, result.output.question.trim(), isForeign));
    return done({ ...question, wording_error: result?.detail ?? 'The gateway has no language model.' });
  });
