import type { Brief, DesignDocument, Operation, Subject } from '#design/contracts';
import type { Studio } from '#design/layouts';

/** What the person is looking at. */
export interface DesignView {
  document: DesignDocument;
  brief: Brief;
  /** The briefs of the versions before this one, the oldest first. */
  earlier: Brief[];
  /** How many alternatives were offered with the design. */
  alternatives?: number;
  /** The design that some operations would make of this one, if they can be carried out. */
  tryOut?: (operations: Operation[]) => DesignDocument | undefined;
  /** The shop's fonts and layouts. Without them, only the common kinds of font and the styles can be named. */
  studio?: {
    fonts: Studio['fonts'];
    layouts: ReadonlyMap<string, { label: string }>;
  };
}

export type DesignReply =
  | { kind: 'approve' | 'reject' | 'courtesy' | 'retry' }
  | {
      kind: 'edit';
      operations: Operation[];
      /** The person's own words for what only an image model can draw. */
      wish: string | null;
      /** The subjects as the wish leaves them, where that is known. */
      subjects?: Subject[];
      /** For each part of the message that was not acted on, a sentence for the customer. */
      notDone: string[];
    }
  /** `version` is an index into `earlier`. */
  | { kind: 'go_back'; version: number }
  | { kind: 'new'; brief: Brief }
  | { kind: 'unclear'; question: string };

export const ask = (question: string): DesignReply => ({ kind: 'unclear', question });
