import type { Container } from './site.js';

type Labels = Record<string, string>;

interface Probe {
  httpGet: { path: string; port: string };
}

interface PodContainer extends Record<`${'startup' | 'liveness' | 'readiness'}Probe`, Probe | undefined> {
  image: string;
  args: string[];
  envFrom?: Partial<Record<'configMapRef' | 'secretRef', { name: string; optional?: boolean }>>[];
  env: {
    name: string;
    value?: string;
    valueFrom?: { fieldRef?: { fieldPath: string }; secretKeyRef?: { name: string; key: string } };
  }[];
  ports: { name?: string; containerPort: number }[];
  volumeMounts: { name: string; mountPath: string }[];
  resources: { requests?: Labels; limits?: Labels };
  securityContext: { readOnlyRootFilesystem?: boolean };
}

/** The parts of Kubernetes objects that the checks read. Each kind has only some of them. */
export interface Resource {
  kind: string;
  metadata: { name: string };
  data?: Labels;
  spec: {
    template: {
      metadata: { labels: Labels };
      spec: {
        containers: [PodContainer];
        volumes: { name: string; secret?: { secretName: string } }[];
        terminationGracePeriodSeconds: number;
      };
    };
    selector: Labels & { matchLabels: Labels };
    ports: { port: number; targetPort: number | string }[];
    scaleTargetRef: { name: string };
  };
}

export const ofKind = (resources: Resource[], ...kinds: string[]) =>
  resources.filter(({ kind }) => kinds.includes(kind));

export const selects = (selector: Labels, { spec }: Resource) =>
  Object.entries(selector).every(([key, value]) => spec.template.metadata.labels[key] === value);

/** What a kubelet would run. `secrets` holds each secret's values, and `mounts` the folder of its files. */
export function containersOf(resources: Resource[], secrets: Record<string, Labels>, mounts: Labels = {}) {
  return ofKind(resources, 'Deployment', 'StatefulSet').map((workload): Container => {
    const { metadata, spec: pod } = workload.spec.template;
    const [container] = pod.containers;
    const need = <T>(value: T | undefined, what: string) => {
      if (value === undefined)
        throw new Error(`${workload.metadata.name} needs ${what}, which is not there.`);
      return value;
    };
    const portOf = (port: number | string) =>
      need(
        container.ports.find((it) => it.name === port || it.containerPort === port),
        `the port ${port}`,
      ).containerPort;

    const env: Labels = {};
    const expand = (text: string) =>
      text.replace(/\$\((\w+)\)/g, (_all, name: string) => need(env[name], name));
    for (const { configMapRef, secretRef } of container.envFrom ?? []) {
      const { name, optional } = (configMapRef ?? secretRef)!;
      const values = secretRef ? secrets[name] : resources.find((it) => it.metadata.name === name)?.data;
      Object.assign(env, optional ? values : need(values, name));
    }
    for (const { name, value, valueFrom: { fieldRef, secretKeyRef } = {} } of container.env) {
      const label = /^metadata\.labels\['(.+)'\]$/.exec(fieldRef?.fieldPath ?? '')?.[1] ?? '';
      const referred = secretKeyRef ? secrets[secretKeyRef.name]?.[secretKeyRef.key] : metadata.labels[label];
      env[name] = value === undefined ? need(referred, name) : expand(value);
    }
    for (const { name, mountPath } of container.volumeMounts) {
      const folder = mounts[pod.volumes.find((volume) => volume.name === name)?.secret?.secretName ?? ''];
      if (folder) for (const [key, value] of Object.entries(env)) env[key] = value.replace(mountPath, folder);
    }

    const service = ofKind(resources, 'Service').find(({ spec }) => selects(spec.selector, workload));
    return {
      name: (service ?? workload).metadata.name,
      image: container.image,
      args: container.args.map(expand),
      env,
      ports: service?.spec.ports.map(({ targetPort }) => portOf(targetPort)) ?? [],
      graceSeconds: pod.terminationGracePeriodSeconds,
      async isHealthy(address) {
        for (const probe of [container.startupProbe, container.livenessProbe, container.readinessProbe]) {
          const { port, path } = need(probe, 'three probes').httpGet;
          if (!(await fetch(`http://${address}:${portOf(port)}${path}`).catch(() => undefined))?.ok)
            return false;
        }
        return true;
      },
    };
  });
}
