import { expect, it } from 'vitest';
import { endpointOf } from './endpoint.js';

it("keeps a proxy's password out of the address and out of errors", () => {
  const endpoint = endpointOf('comfyui', {
    baseUrl: 'http://me:p%40ss@127.0.0.1:1/comfy/',
    apiKey: undefined,
  });
  expect(endpoint).toMatchObject({
    baseUrl: 'http://127.0.0.1:1/comfy',
    headers: { authorization: `Basic ${btoa('me:p@ss')}` },
  });
  expect(endpoint.redact('bad p@ss')).toBe('bad [secret]');
});

it.each([
  [{ baseUrl: undefined, apiKey: 'key' }, /CAIRN_COMPATIBLE_BASE_URL/],
  [{ baseUrl: 'localhost:11434', apiKey: undefined }, /CAIRN_COMPATIBLE_BASE_URL/],
  [{ baseUrl: 'http://127.0.0.1:1', apiKey: '“pasted”' }, /CAIRN_COMPATIBLE_API_KEY/],
])('names the setting at fault in %j', (access, message) => {
  expect(() => endpointOf('compatible', access)).toThrow(message);
});
