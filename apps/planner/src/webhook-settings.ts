import { z } from 'zod';
import { parseOrThrow } from '#engine/contracts';
import type { Settings } from '#engine/runtime';

const variables = z.object({
  CAIRN_WEBHOOK_URL: z.url({ protocol: /^https?$/ }),
  CAIRN_WEBHOOK_SECRET: z
    .string({
      error:
        'CAIRN_WEBHOOK_URL needs a secret to sign with: whsec_ and the output of "openssl rand -base64 32"',
    })
    .regex(
      /^(whsec_)?(?=.{32})([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/,
      'Expected whsec_ and at least 24 bytes in base64',
    ),
});

/** Undefined when no webhook is wanted. */
export const webhookSettings = ({ env }: Settings): z.infer<typeof variables> | undefined =>
  env.CAIRN_WEBHOOK_URL === undefined
    ? undefined
    : parseOrThrow(variables, env, 'settings.invalid', 'A setting');
