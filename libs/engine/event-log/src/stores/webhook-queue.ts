import type { Database } from '../database/database.js';

export interface WebhookDelivery {
  conversationId: string;
  /** The event at which the job had its new status. */
  seq: number;
  jobId: string;
  /** This one included. */
  attempts: number;
}

/** Status changes that have not been delivered. The append that makes a change also queues it. */
export class WebhookQueue {
  constructor(private readonly database: Database) {}

  /** Takes each conversation's earliest, so that they arrive in order. Unless finished, they fall due again. */
  claim(holdMs: number, limit: number): Promise<WebhookDelivery[]> {
    return this.database.sql.query(
      `WITH due AS (
         SELECT conversation_id, seq FROM webhook_deliveries d
         WHERE due_at <= now() AND NOT EXISTS (
           SELECT FROM webhook_deliveries earlier WHERE earlier.conversation_id = d.conversation_id AND earlier.seq < d.seq)
         ORDER BY due_at LIMIT $2 FOR UPDATE SKIP LOCKED
       ), claimed AS (
         UPDATE webhook_deliveries d SET due_at = now() + $1 * interval '1 ms', attempts = attempts + 1
         FROM due WHERE d.conversation_id = due.conversation_id AND d.seq = due.seq RETURNING d.*
       )
       SELECT conversation_id AS "conversationId", seq, job_id AS "jobId", attempts FROM claimed`,
      [holdMs, limit],
    );
  }

  async retryIn({ conversationId, seq }: WebhookDelivery, delayMs: number): Promise<void> {
    await this.database.sql.query(
      `UPDATE webhook_deliveries SET due_at = now() + $3 * interval '1 ms' WHERE conversation_id = $1 AND seq = $2`,
      [conversationId, seq, delayMs],
    );
  }

  async finish({ conversationId, seq }: WebhookDelivery): Promise<void> {
    await this.database.sql.query('DELETE FROM webhook_deliveries WHERE conversation_id = $1 AND seq = $2', [
      conversationId,
      seq,
    ]);
  }
}
