import { CairnError, type Problem } from '#engine/contracts';

/** The server refused a request. `code` is stable; the message names the cause and the remedy. */
export class ApiError extends CairnError {
  readonly status: number;

  constructor({ code, detail, status }: Pick<Problem, 'code' | 'detail' | 'status'>) {
    super(code, detail);
    this.status = status;
  }
}
