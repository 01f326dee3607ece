import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { SERVICES } from '../support/cairn.js';
import { startApiServer, type Kubectl } from './api-server.js';
import { containersOf, ofKind, selects, type Resource } from './pods.js';
import { natsTls, useServers } from './servers.js';
import { Site } from './site.js';
import { CHECKOUT } from './tools.js';

const servers = useServers();
let kubectl: Kubectl;
beforeAll(async () => {
  kubectl = await startApiServer(servers);
  await kubectl(['apply', '-f', join(CHECKOUT, 'k8s/base/namespace.yaml')]);
});

/** The overlay's objects, as the API server would store them. */
async function admit(overlay: string, change = (yaml: string) => yaml): Promise<Resource[]> {
  const yaml = change(await kubectl(['kustomize', join(CHECKOUT, 'k8s/overlays', overlay)]));
  // Without the last flag, a breach of Pod Security is only printed.
  const flags = ['--dry-run=server', '--validate=strict', '--warnings-as-errors'];
  return JSON.parse(await kubectl(['apply', '-f', '-', '-o', 'json', ...flags], yaml)).items;
}

it.each(['trial', 'production'])(
  '%s is admitted, and scales, guards and confines each service',
  async (overlay) => {
    const resources = await admit(overlay);
    const workloads = ofKind(resources, 'Deployment', 'StatefulSet');
    const names = SERVICES.map((name) => `cairn-${name}`).sort();
    const selectedBy = (selector: Record<string, string>) =>
      workloads.filter((workload) => selects(selector, workload)).map(({ metadata }) => metadata.name);

    const scaled = ofKind(resources, 'HorizontalPodAutoscaler').map(({ spec }) => spec.scaleTargetRef.name);
    const guarded = ofKind(resources, 'PodDisruptionBudget').flatMap(({ spec }) =>
      selectedBy(spec.selector.matchLabels),
    );
    expect([scaled.sort(), guarded.sort()]).toEqual([names, names]);
    for (const { spec } of workloads) {
      expect(spec.template.spec.containers[0]).toMatchObject({
        securityContext: { readOnlyRootFilesystem: true },
        resources: { requests: { cpu: expect.any(String) }, limits: { memory: expect.any(String) } },
      });
    }
    // A policy that selects no pod is admitted without a word.
    const policies = JSON.stringify(ofKind(resources, 'NetworkPolicy').map(({ spec }) => spec));
    const selectors = policies.match(/(?<="podSelector":\{"matchLabels":)\{.*?\}/g) ?? [];
    expect(selectors.length).toBeGreaterThan(0);
    expect(selectors.filter((selector) => selectedBy(JSON.parse(selector)).length === 0)).toEqual([]);
    expect(ofKind(resources, 'Secret')).toEqual([]);
  },
);

it('runs a job with what the trial overlay names', async () => {
  const secrets = {
    'cairn-servers': { POSTGRES_PASSWORD: 'trial-postgres', CAIRN_NATS_PASSWORD: 'trial-nats' },
  };
  const site = new Site(servers);
  await site.start(containersOf(await admit('trial'), secrets));
  await site.completeJob();
  await site.stop();
});

it('runs a job with what the production overlay names: over TLS, with its pictures in S3', async () => {
  const tls = await servers.certificates();
  const [postgres, nats, s3] = await Promise.all([
    servers.postgres(tls),
    servers.nats(`${natsTls(tls)}\nauthorization { user: cairn, password: production-nats }`),
    servers.s3(),
  ]);
  const files = servers.folder();
  for (const name of ['postgres-ca.crt', 'nats-ca.crt']) copyFileSync(tls.ca, join(files, name));
  const values = {
    CAIRN_DATABASE_URL: postgres.url,
    CAIRN_NATS_URL: nats.url.replace('nats:', 'tls:'),
    CAIRN_NATS_USER: 'cairn',
    CAIRN_NATS_PASSWORD: 'production-nats',
    ...s3.env,
  };
  const site = new Site(servers);
  await site.start(
    containersOf(await admit('production'), { 'cairn-servers': values }, { 'cairn-tls': files }),
  );
  const { client, job } = await site.completeJob();
  const stored = (await s3.keys()).join();
  for (const { id } of job.result!.artifacts) expect(stored).toContain(id);
  await client.erase(job.conversation_id);
  expect(await s3.keys()).toEqual([]);
  await site.stop();
});

it.each([
  ['an unknown field', 'readinessProbe:', 'readynessProbe:', 'unknown field'],
  ['a bad value', 'maxReplicas: 2', 'maxReplicas: 0', 'spec.maxReplicas'],
  ['a pod that may be root', 'runAsNonRoot: true', 'runAsNonRoot: false', 'would violate PodSecurity'],
  [
    'a secret that nobody is told to make',
    'name: cairn-servers',
    'name: cairn-server',
    'needs cairn-server,',
  ],
])('fails on %s', async (_fault, right, wrong, complaint) => {
  const admitted = admit('trial', (yaml) => yaml.replace(right, wrong));
  await expect(
    admitted.then((resources) => containersOf(resources, { 'cairn-servers': {} })),
  ).rejects.toThrow(complaint);
});
