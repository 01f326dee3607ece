// What every engine is given: a small input, seven durable steps of about 1 KB, a pause and a confirmation.
import { randomBytes } from 'node:crypto';
import { request } from 'node:http';

export const STEPS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven'];

/** Random, so that no store gains by compressing it. */
export const randomText = (length) => randomBytes(length).toString('base64url').slice(0, length);

export const work = (step, bytes = 990) => ({ step, output: randomText(bytes) });

/** JSON over a kept-alive connection, for the engines that are driven by HTTP. */
export function call(url, body, headers = {}) {
  return new Promise((resolve, reject) => {
    const options = body
      ? { method: 'POST', headers: { 'content-type': 'application/json', ...headers } }
      : {};
    const answered = (response) => {
      let text = '';
      response.setEncoding('utf8').on('data', (chunk) => (text += chunk));
      response.on('end', () =>
        response.statusCode < 300 ? resolve(text && JSON.parse(text)) : reject(new Error(`${url}: ${text}`)),
      );
    };
    request(url, options, answered).on('error', reject).end(JSON.stringify(body));
  });
}
