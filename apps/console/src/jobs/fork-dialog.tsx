import { useIsMutating, useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { JobView } from '#engine/contracts';
import { refreshJobs, usePipelines } from '../api/queries.js';
import { client } from '../api/session.js';
import { goTo, jobLink } from '../shell/location.js';
import { Dialog } from '../ui/dialog.js';
import { fieldsOf, readForm, type FormValues } from '../ui/schema-fields.js';
import { SchemaForm, UPLOADS } from '../ui/schema-form.js';
import { Failure } from '../ui/states.js';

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
  const fields = pipeline ? fieldsOf(pipeline) : [];
  const [values, setValues] = useState<FormValues>({});
  const isUploading = useIsMutating(UPLOADS) > 0;
  const fork = useMutation({
    mutationFn: async () => client.fork(job.job_id, { from_step: step, ...readForm(fields, values) }),
    onSuccess({ job_id: id }) {
      goTo(jobLink(id));
      refreshJobs();
    },
  });
  return (
    <Dialog wide title={`Fork from ${step}`} onClose={onClose}>
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          fork.mutate();
        }}
      >
        <p className="muted">
          A new job reuses the steps before this one. A step whose input you change below runs again too.
        </p>
        <SchemaForm fields={fields} values={values} onChange={setValues} unset="As before" />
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
