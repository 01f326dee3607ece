import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { CairnError } from '#engine/contracts';
import { Platform } from '#engine/runtime';
import type { Caller } from '../http/caller.js';
import { accessSettings, type AccessSettings } from './settings.js';

const DEFAULTS = { CAIRN_REQUESTS_PER_MINUTE: 600, CAIRN_MAX_WORKING_JOBS: 100, CAIRN_MAX_STREAMS: 100 };
const MAX_STREAMS_IN_ALL = 10_000;
/** Reading costs this much of a request. */
const READ_COST = 0.1;

/** What one user may ask of this gateway. */
@Injectable()
export class Limits {
  private readonly settings: AccessSettings;
  /** A token bucket for each user. One that has been idle for a minute is full, and can be forgotten. */
  private readonly buckets = new LRUCache<string, { left: number; at: number }>({
    max: 100_000,
    ttl: 60_000,
  });
  private readonly streams = new Map<string, number>();
  private streamsInAll = 0;

  constructor(platform: Platform) {
    this.settings = accessSettings(platform.settings);
  }

  /** The machine's own user is held only to the limits that are set. */
  of({ credential, operator }: Caller, name: keyof typeof DEFAULTS): number | undefined {
    return this.settings[name] ?? (credential === 'none' && operator ? undefined : DEFAULTS[name]);
  }

  countRequest(caller: Caller, kind: 'read' | 'write'): void {
    const perMinute = this.of(caller, 'CAIRN_REQUESTS_PER_MINUTE');
    if (perMinute === undefined) return;
    const now = Date.now();
    const { left = perMinute, at = now } = this.buckets.get(caller.owner) ?? {};
    const rest =
      Math.min(perMinute, left + ((now - at) * perMinute) / 60_000) - (kind === 'read' ? READ_COST : 1);
    if (rest < 0)
      throw new CairnError('rate_limited', `The limit is ${perMinute} requests a minute. Wait a moment.`);
    this.buckets.set(caller.owner, { left: rest, at: now });
  }

  /** Counts a socket or an event stream, until the returned function is called. */
  openStream(caller: Caller): () => void {
    const { owner } = caller;
    const limit = this.of(caller, 'CAIRN_MAX_STREAMS') ?? MAX_STREAMS_IN_ALL;
    const open = this.streams.get(owner) ?? 0;
    if (open >= limit || this.streamsInAll >= MAX_STREAMS_IN_ALL) {
      const detail = `The limit is ${limit} open streams for a user, and ${MAX_STREAMS_IN_ALL} for a gateway. Close one.`;
      throw new CairnError('too_many_streams', detail);
    }
    this.streams.set(owner, open + 1);
    this.streamsInAll += 1;
    return () => {
      const rest = (this.streams.get(owner) ?? 1) - 1;
      if (rest > 0) this.streams.set(owner, rest);
      else this.streams.delete(owner);
      this.streamsInAll -= 1;
    };
  }
}
