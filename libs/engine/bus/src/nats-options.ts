import { unescape } from 'node:querystring';
import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import { credsAuthenticator, type NodeConnectionOptions } from '@nats-io/transport-node';
import { CairnError } from '#engine/contracts';
import type { NatsAccess } from './nats-access.js';

export function natsOptions(access: NatsAccess): NodeConnectionOptions {
  const { creds, ca, cert, key } = access;
  const servers = access.url.split(',').map(parseServer);
  const { user, password, token } = { ...loginIn(servers), ...withoutUnset(access) };
  const hosts = servers.map(({ hostname }) => hostname.replace(/^\[|\]$/g, ''));
  const tls = {
    ...withoutUnset({ ca, cert, key }),
    // Left to itself, the client checks a server that is given by its IP address against the name "localhost".
    checkServerIdentity(_name: string, offered: PeerCertificate): Error | undefined {
      const faults = hosts.map((host) => checkServerIdentity(host, offered));
      return faults.includes(undefined) ? undefined : faults[0];
    },
  };
  const needsTls = (ca ?? cert) !== undefined || servers.some(({ protocol }) => protocol === 'tls:');
  return {
    name: 'cairn',
    timeout: 5000,
    servers: servers.map(({ host }) => host),
    ...withoutUnset({ user, pass: password, token }),
    ...(creds === undefined ? {} : { authenticator: credsAuthenticator(Buffer.from(creds)) }),
    ...(needsTls ? { tls } : {}),
  };
}

function parseServer(given: string): URL {
  const text = given.trim();
  const url = URL.parse(text.includes('://') ? text : `nats://${text}`);
  if (url?.hostname && ['nats:', 'tls:'].includes(url.protocol)) return url;
  throw new CairnError(
    'settings.invalid',
    'CAIRN_NATS_URL is not valid. Expected nats://host:port or tls://host:port, separated by commas.',
  );
}

/** Other NATS clients take `user:password@` and `token@` from the URL. This one would drop them. */
function loginIn(servers: URL[]): Pick<NatsAccess, 'user' | 'password' | 'token'> {
  const server = servers.find(({ username }) => username !== '');
  if (!server) return {};
  const [name, password] = [unescape(server.username), unescape(server.password)];
  return password ? { user: name, password } : { token: name };
}

const withoutUnset = <T extends object>(values: T): Partial<T> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
