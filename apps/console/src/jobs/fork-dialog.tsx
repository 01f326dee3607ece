import { useIsMutating } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { CatalogView } from '#design/contracts';
import { isFields, type JobView } from '#engine/contracts';
import { refreshJobs, useCatalog, usePipelines, useRequest } from '../api/queries.js';
import { client } from '../api/session.js';
import { goTo, isDesign, jobLink } from '../shell/location.js';
import { Dialog } from '../ui/dialog.js';
import { fieldsOf, readForm, type FormValues, type SchemaField } from '../ui/schema-fields.js';
import { SchemaForm, UPLOADS, wordFor } from '../ui/schema-form.js';
import { Failure } from '../ui/states.js';
import { useAction } from '../ui/use-action.js';

/** The fields of a design that take only what the catalogue lists. */
const LISTS = new Map<string, keyof CatalogView>([
  ['product_type', 'products'],
  ['character', 'characters'],
  ['layout', 'layouts'],
  ['complexity', 'complexities'],
  ['printer', 'printers'],
]);

export function ForkDialog({
  job,
  step,
  onClose,
}: {
  job: JobView;
  step: string;
  onClose: () => void;
}): ReactNode {
  const pipeline = usePipelines().data?.find(({ name }) => name === job.pipeline);
  const catalog = useCatalog().data;
  const request = useRequest(job).data;
  const fields = (pipeline ? fieldsOf(pipeline) : []).map((field): SchemaField => {
    const list = isDesign(job) && LISTS.get(field.name);
    return list && catalog
      ? { ...field, kind: 'choice', choices: catalog[list].map(({ value }) => value) }
      : field;
  });
  const before = ({ group, parent, name }: SchemaField): string => {
    // What was read from the message is among a design's requirements.
    const understood =
      group === 'context' && isFields(job.result?.requirements) ? job.result.requirements : {};
    const given = { ...request?.[group], ...understood };
    const holder = parent === undefined ? given : given[parent];
    const words = [(isFields(holder) ? holder[name] : undefined) ?? []].flat().map(wordFor).join(', ');
    return words ? `As before: ${words}` : 'As before';
  };
  const [values, setValues] = useState<FormValues>({});
  const isUploading = useIsMutating(UPLOADS) > 0;
  const fork = useAction(async () => {
    const forked = await client.fork(job.job_id, { from_step: step, ...readForm(fields, values) });
    goTo(jobLink(forked.job_id));
    refreshJobs();
  });
  return (
    <Dialog wide title={`Fork from ${step}`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          fork.run();
        }}
      >
        <p className="muted">
          A new job reuses the steps before this one. A step whose input you change below runs again too.
        </p>
        <SchemaForm fields={fields} values={values} onChange={setValues} unset={before} />
        <div className="stack dialog-foot">
          <Failure error={fork.error} />
          <div className="row end">
            <button type="button" className="button" onClick={onClose}>
              Cancel
            </button>
            <button className="button primary" disabled={fork.isPending || isUploading}>
              Start the fork
            </button>
          </div>
        </div>
      </form>
    </Dialog>
  );
}
