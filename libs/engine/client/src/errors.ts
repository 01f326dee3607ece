import type { Problem } from '#engine/contracts';
import { CairnError } from '#engine/contracts/plain';

/** The server refused a request. `code` is stable; the message names the cause and the remedy. */
export class ApiError extends CairnError {
  readonly status: number;

  constructor({ code, detail, status }: Pick<Problem, 'code' | 'detail' | 'status'>) {
    super(code, detail);
    this.status = status;
  }
}

export const isProblem = (body: unknown): body is Problem =>
  typeof body === 'object' && body !== null && ['code', 'detail', 'status'].every((field) => field in body);

export const notAGateway = (url: string, status: number): ApiError =>
  new ApiError({
    status,
    code: 'unexpected_response',
    detail: `${url} answered ${status}. Is it a Cairn gateway?`,
  });
