import { Controller } from '@nestjs/common';
import {
  CairnError,
  keyBudgetRequest,
  keyRequest,
  routes,
  spendQuery,
  tokenRequest,
  type CallerView,
  type KeyBudgetRequest,
  type KeyRequest,
  type KeyView,
  type NewKey,
  type SpendQuery,
  type SpendReport,
  type TokenRequest,
  type TokenView,
} from '#engine/contracts';
import type { EventLog } from '#engine/event-log';
import { Platform } from '#engine/runtime';
import { Pipelines } from '../dialogue/pipelines.js';
import { Who, type Caller } from '../http/caller.js';
import { Id, JsonBody, QueryOf } from '../http/input.js';
import { Serves } from '../http/serves.js';
import { Signer } from './signer.js';

@Controller()
export class AccessController {
  constructor(
    private readonly platform: Platform,
    private readonly signer: Signer,
    private readonly pipelines: Pipelines,
  ) {}

  @Serves(routes.me)
  me(@Who() { owner, operator }: Caller): CallerView {
    return { user: owner, operator };
  }

  @Serves(routes.token)
  token(@Who() caller: Caller, @JsonBody(tokenRequest) request: TokenRequest): TokenView {
    if (caller.credential === 'token')
      throw new CairnError('forbidden', 'A token cannot renew itself. Use the key.');
    // A misspelt name is refused now, and not in a shopper's browser.
    for (const name of request.pipelines ?? []) this.pipelines.named(name);
    return this.signer.token(caller, request);
  }

  @Serves(routes.createKey)
  create(@Who() caller: Caller, @JsonBody(keyRequest) request: KeyRequest): Promise<NewKey> {
    return this.keysFor(caller).create(request);
  }

  @Serves(routes.keys)
  async list(@Who() caller: Caller): Promise<{ items: KeyView[] }> {
    return { items: await this.keysFor(caller).list() };
  }

  @Serves(routes.revokeKey)
  revoke(@Who() caller: Caller, @Id() id: string): Promise<KeyView> {
    return this.keysFor(caller).revoke(id);
  }

  @Serves(routes.setKeyBudget)
  setBudget(
    @Who() caller: Caller,
    @Id() id: string,
    @JsonBody(keyBudgetRequest) body: KeyBudgetRequest,
  ): Promise<KeyView> {
    return this.keysFor(caller).setBudget(id, body.daily_budget_usd);
  }

  @Serves(routes.spend)
  spend(@Who() { operator }: Caller, @QueryOf(spendQuery) query: SpendQuery): Promise<SpendReport> {
    if (!operator) throw new CairnError('forbidden', 'Only an operator can read what was spent.');
    return this.platform.log.spend(query, Date.now());
  }

  /** Not for tokens, or one that leaked from a browser could be made to last for ever. */
  private keysFor({ operator, credential }: Caller): EventLog['keys'] {
    if (operator && credential !== 'token') return this.platform.log.keys;
    throw new CairnError('forbidden', 'Keys are managed with a key that has the operator scope.');
  }
}
