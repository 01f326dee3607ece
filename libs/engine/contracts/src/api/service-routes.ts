import { z } from 'zod';
import { fields } from '../common/json.js';
import {
  callerView,
  keyBudgetRequest,
  keyRequest,
  keyView,
  newKey,
  tokenRequest,
  tokenView,
} from './access.js';
import { addresses } from './addresses.js';
import { pipelineView } from './pipeline.js';
import { describeRoutes, type RouteDescription } from './route.js';
import { spendQuery, spendReport } from './spend.js';

const page = (summary: string): RouteDescription => ({
  group: 'Service',
  summary,
  answers: { 200: ['A web page.', { 'text/html': null }] },
  public: true,
});

const health = z.object({ status: z.string() });

/** The routes about the server itself: what it offers, who may use it, and its pages. */
export const serviceRoutes = describeRoutes(addresses, {
  pipelines: {
    group: 'Catalogue',
    summary: 'List the pipelines',
    answers: {
      200: ['Each with its steps and its input schema.', z.object({ items: z.array(pipelineView) })],
    },
  },
  mcp: {
    group: 'Catalogue',
    summary: 'Use the pipelines as MCP tools',
    description: 'The Model Context Protocol over streamable HTTP, without sessions.',
    headers: { Accept: 'Both `application/json` and `text/event-stream`.' },
    body: z.looseObject({ jsonrpc: z.literal('2.0'), method: z.string() }),
    example: { jsonrpc: '2.0', id: 1, method: 'tools/list' },
    answers: {
      200: [
        'The JSON-RPC answer, after any progress.',
        { 'application/json': null, 'text/event-stream': null },
      ],
      202: ['A notification was taken.'],
    },
  },
  mcpListen: {
    group: 'Catalogue',
    summary: 'Learn that MCP has no stream of its own here',
    answers: { 405: ['Always. MCP clients take it to mean that they need not listen.'] },
  },
  me: {
    group: 'Access',
    summary: 'Learn whom a credential stands for',
    answers: { 200: ['The caller.', callerView] },
  },
  token: {
    group: 'Access',
    summary: 'Get a short-lived token for a browser',
    description:
      'It stands for the caller, or with `Cairn-User` for that user alone. Send it as a bearer credential, or as `?token=` on the two streams. It can lower limits, and never raise them.',
    body: tokenRequest,
    answers: { 201: ['The token.', tokenView] },
  },
  createKey: {
    group: 'Access',
    summary: 'Make an API key',
    description: 'Operators only.',
    body: keyRequest,
    example: { name: 'shop', scopes: ['delegate'] },
    answers: { 201: ['The key, which is shown this once.', newKey] },
  },
  keys: {
    group: 'Access',
    summary: 'List API keys',
    description: 'Operators only.',
    answers: { 200: ['Every key, oldest first.', z.object({ items: z.array(keyView) })] },
  },
  revokeKey: {
    group: 'Access',
    summary: 'Revoke an API key',
    description: 'Operators only. Tokens, links and streams that were made with it end too.',
    answers: { 200: ['The revoked key.', keyView] },
  },
  setKeyBudget: {
    group: 'Access',
    summary: "Set a key's daily budget",
    description:
      'Operators only. It covers the key, its users and their tokens, and holds from the next call.',
    body: keyBudgetRequest,
    example: { daily_budget_usd: 50 },
    answers: { 200: ['The key.', keyView] },
  },
  spend: {
    group: 'Access',
    summary: 'Sum what was spent, by day, key, user, pipeline or model',
    description: 'Operators only. Erased conversations are included.',
    query: spendQuery,
    answers: { 200: ['The sums.', spendReport] },
  },
  live: {
    group: 'Service',
    summary: 'Liveness probe',
    answers: { 200: ['The process runs.', health] },
    public: true,
  },
  ready: {
    group: 'Service',
    summary: 'Readiness probe',
    answers: { 200: ['The database and the bus can be reached.', health] },
    public: true,
  },
  openApi: {
    group: 'Service',
    summary: 'This description, as OpenAPI 3.1',
    answers: { 200: ['The document.', fields] },
    public: true,
  },
  docs: page('This description, as a page'),
  console: page('The console'),
  embed: page('The Studio alone, for a shop to frame'),
  consoleFile: {
    group: 'Service',
    summary: 'A script, style sheet or font of the console',
    answers: { 200: ['The file.', { '*/*': null }] },
    public: true,
  },
});
