import type { McpServer, StandardSchemaWithJSON } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { fields, isFields, mode, type Fields, type PipelineView } from '#engine/contracts';
import type { Desk } from './desk.js';
import { attend, waitSeconds } from './follow.js';

const byField = z.record(z.string(), z.string()).optional();

const anywhere = z.strictObject({
  message: z.string().describe('The request, in the person’s own words.'),
  mode: mode.optional().describe('auto never asks, and plan asks what is missing. Best left out.'),
  context: fields.optional(),
  options: fields
    .refine((options) => !options.auto_confirm, 'An approval is the person’s to give')
    .optional(),
  texts: byField.describe('Texts to upload, by the context field that takes each.'),
  wait_seconds: waitSeconds,
});
const locally = anywhere.extend({
  files: byField.describe(
    'Absolute paths to upload, by the context field that takes each. Give a code base as {"project": FOLDER}.',
  ),
});

const fieldsOf = (value: unknown): Fields => (isFields(value) ? value : {});

/** It shows the pipeline's own context and options, and leaves checking them to the API. */
function schemaOf(pipeline: PipelineView, { local }: Desk): StandardSchemaWithJSON<z.infer<typeof locally>> {
  const checked = local ? locally : anywhere;
  const { context, options } = fieldsOf(pipeline.input_schema.properties);
  const { auto_confirm, ...offered } = fieldsOf(fieldsOf(options).properties);
  const { properties, ...rest } = z.toJSONSchema(checked);
  const shown = {
    ...rest,
    properties: { ...properties, context, options: { ...fieldsOf(options), properties: offered } },
  };
  return {
    '~standard': { ...checked['~standard'], jsonSchema: { input: () => shown, output: () => shown } },
  };
}

export function addPipelineTool(server: McpServer, desk: Desk, pipeline: PipelineView): void {
  const { name, description, unavailable } = pipeline;
  const about = [
    description || `Runs the pipeline "${name}".`,
    unavailable && `Not set up: ${unavailable.detail}`,
  ];
  server.registerTool(
    name.startsWith('job_') ? `run_${name}` : name,
    {
      description: about.filter(Boolean).join(' '),
      inputSchema: schemaOf(pipeline, desk),
      annotations: { destructiveHint: false },
    },
    ({ texts = {}, files = {}, wait_seconds: seconds, ...request }, call) =>
      attend({ server, desk, call, seconds }, async () => {
        const { client, local } = desk;
        const context = { ...request.context };
        for (const [field, text] of Object.entries(texts))
          context[field] = (await client.upload(new Blob([text]), `${field}.txt`)).id;
        for (const [field, path] of Object.entries(files))
          Object.assign(
            context,
            await local?.upload(path, { pipeline: name, field, message: request.message }),
          );
        const declared = fieldsOf(fieldsOf(fieldsOf(pipeline.input_schema.properties).context).properties);
        for (const field of Object.keys({ ...texts, ...files }))
          if (fieldsOf(declared[field]).type === 'array') context[field] = [context[field]];
        return client.generate({ ...request, pipeline: name, context });
      }),
  );
}
