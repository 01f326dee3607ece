import { conversationNotFound } from '#engine/contracts';
import type { OwnedConversation } from '#engine/event-log';
import type { Job } from '#engine/pipeline';
import { refuseOtherPipeline } from '../access/narrowing.js';
import type { Caller } from '../http/caller.js';

/** The job that a message or a confirmation is for. Another owner's conversation is not found. */
export function latestJobOf(caller: Caller, id: string, conversation: OwnedConversation | undefined): Job {
  const [latest] = conversation?.owner === caller.owner ? conversation.jobs.values() : [];
  if (!latest) throw conversationNotFound(id);
  refuseOtherPipeline(caller, latest.pipeline);
  return latest;
}
