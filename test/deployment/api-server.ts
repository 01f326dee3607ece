import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually } from '../support/cairn.js';
import type { Servers } from './servers.js';
import { run, tool } from './tools.js';

export type Kubectl = (args: string[], input?: string) => Promise<string>;

/** A real API server with no nodes: it validates, admits and stores, and runs nothing. */
export async function startApiServer(servers: Servers): Promise<Kubectl> {
  const [dir, ip, token] = [servers.folder(), servers.address(), randomUUID()];
  const [etcd, peer] = [`http://${ip}:2379`, `http://${ip}:2380`];
  const flags = (values: Record<string, string>) =>
    Object.entries(values).map(([name, value]) => `--${name}=${value}`);
  const etcdFlags = flags({
    'data-dir': join(dir, 'etcd'),
    'listen-client-urls': etcd,
    'advertise-client-urls': etcd,
    'listen-peer-urls': peer,
    'initial-advertise-peer-urls': peer,
    'initial-cluster': `default=${peer}`,
  });
  await servers.program('etcd', etcdFlags, 'ready to serve client requests');

  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const tls = await servers.certificates(`IP:${ip}`);
  writeFileSync(join(dir, 'accounts.key'), privateKey.export({ type: 'pkcs1', format: 'pem' }));
  writeFileSync(join(dir, 'tokens.csv'), `${token},checker,checker,system:masters\n`);
  const apiFlags = flags({
    'etcd-servers': etcd,
    'bind-address': ip,
    'advertise-address': ip,
    'endpoint-reconciler-type': 'none',
    'tls-cert-file': tls.cert,
    'tls-private-key-file': tls.key,
    'token-auth-file': join(dir, 'tokens.csv'),
    'authorization-mode': 'RBAC',
    'service-account-key-file': join(dir, 'accounts.key'),
    'service-account-signing-key-file': join(dir, 'accounts.key'),
    'service-account-issuer': 'cairn-check',
    'service-cluster-ip-range': '10.96.0.0/24',
  });
  await servers.program('kube-apiserver', apiFlags, 'Serving securely');

  const login = flags({ server: `https://${ip}:6443`, 'certificate-authority': tls.ca, token });
  const kubectl: Kubectl = (args, input) =>
    run(tool('kubectl'), [...login, ...args], { env: { HOME: dir }, input });
  await eventually(() => kubectl(['get', '--raw', '/readyz']));
  return kubectl;
}
