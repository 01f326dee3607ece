import { z } from 'zod';
import {
  describeRoutes,
  messageRequest,
  movesJob,
  routes,
  type RouteDescription,
  type Routes,
} from '#engine/contracts';
import { operations } from '../operations.js';
import { designAddresses } from '../plain.js';
import { catalogView, sampleQuery } from './catalog.js';
import { imagesRequest, imagesResponse, modelList, openAiError } from './openai.js';
import { preview } from './preview.js';
import { mockupQuery, proofQuery } from './proofs.js';

const servesOpenAiClients = {
  group: 'OpenAI-compatible',
  headers: movesJob.headers,
  answers: {
    200: ['The pictures, once they have been through the gates.', imagesResponse],
    400: [
      'Every error has this shape here, in place of a problem document. A block is `moderation_blocked`.',
      openAiError,
    ],
  },
} satisfies Partial<RouteDescription>;

/** The engine's routes, with a design's examples and schemas. */
export const routesForDesigns: Routes = {
  generate: {
    ...routes.generate,
    example: { message: 'A retro t-shirt with a fox that says "Stay Wild"', mode: 'auto' },
  },
  message: {
    ...routes.message,
    body: messageRequest.extend({ operations: operations.nullish() }),
    example: { conversation_id: 'CONVERSATION_ID', message: 'Make the fox blue' },
  },
  preview: {
    ...routes.preview,
    example: { message: 'Two blue kites on a poster, no people' },
    answers: { 200: ['What was understood, what is missing and what it would cost.', preview] },
  },
  fork: { ...routes.fork, example: { from_step: 'generation_plan', options: { seed: 7 } } },
};

export const designRoutes: Routes<keyof typeof designAddresses> = describeRoutes(designAddresses, {
  mockup: {
    group: 'Jobs',
    summary: 'Draw a design on its product',
    description:
      'The print has its true size and place. The design need not be confirmed, and nothing is stored.',
    query: mockupQuery,
    answers: { 200: ['A square picture.', { 'image/png': null }] },
  },
  proof: {
    group: 'Jobs',
    summary: "Make a design's proof",
    description:
      'One page to sign: the mockup, the exact words, the size and the inks. The design need not be confirmed.',
    query: proofQuery,
    answers: { 200: ['One page.', { 'application/pdf': null }] },
  },
  openAiGenerate: {
    ...servesOpenAiClients,
    summary: "Make pictures, as with OpenAI's API",
    description: 'Runs one job for each picture, in `auto` mode, and waits. Each design has another layout.',
    body: imagesRequest,
    example: { prompt: 'A retro fox in orange and teal', size: '1024x1024', response_format: 'url' },
  },
  openAiEdit: {
    ...servesOpenAiClients,
    summary: "Edit a picture, as with OpenAI's API",
    description:
      'Takes one picture as `image`, or up to 16 as `image[]`, as the references of a new job. Masks are refused.',
    body: { 'multipart/form-data': imagesRequest.extend({ image: z.file() }) },
  },
  openAiModels: {
    group: servesOpenAiClients.group,
    summary: "List the models, as with OpenAI's API",
    answers: { 200: ['One model, `cairn`. The operator chooses what draws for it.', modelList] },
  },
  catalog: {
    group: 'Catalogue',
    summary: 'List the options of the selectors',
    answers: { 200: ['Products, styles, ratios and the rest.', catalogView] },
  },
  sample: {
    group: 'Catalogue',
    summary: 'Draw a sample of a style or a character',
    description: 'The built-in composer draws it, at no cost. A subject that it cannot draw becomes a fox.',
    query: sampleQuery,
    answers: {
      200: ['A square picture.', { 'image/png': null }],
      204: ['The composer cannot draw this style or character.'],
    },
  },
});
