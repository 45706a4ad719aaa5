import { actorOf } from '~/domain/access/actor';
import { DOCUMENT_UPLOADS_PATH } from '~/domain/documents/addresses';
import type { UploadedFiles } from '~/domain/documents/sheets/uploaded-files';
import { refusedWith } from '~/ui/http/refusal-statuses';
import type { Endpoints } from '../contributions';

const PROBLEMS = {
  forbidden: 'Sign in as someone who runs the machines.',
  empty: 'The file is empty.',
  tooLarge: 'The file is too large.',
};

/** The body is the file itself, and is never held in memory. Node ends it at the length that it states. */
export function documentUploadEndpoints(uploadedFiles: UploadedFiles): Endpoints {
  return (app) => {
    app.post(DOCUMENT_UPLOADS_PATH, async ({ env: { incoming }, var: { url, visitor }, body }) => {
      const upload = {
        fileName: url.searchParams.get('name') ?? '',
        size: Number(incoming.headers['content-length']),
        body: incoming,
      };
      try {
        const outcome = await uploadedFiles.receive(actorOf(visitor), upload);
        if (outcome.ok) return Response.json({ id: outcome.value });
        return Response.json({ problem: `${upload.fileName}: ${PROBLEMS[outcome.error]}` }, refusedWith(outcome.error));
      } catch (fault) {
        if (incoming.readableAborted) return body(null, 400);
        throw fault;
      }
    });
  };
}
