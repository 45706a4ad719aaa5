import { serveNoteFile } from '~/ui/features/desk/case/case.server';
import type { Route } from './+types/note-file';

export const middleware: Route.MiddlewareFunction[] = [
  (args) => serveNoteFile(args, args.params.id, args.params.fileId),
];

export { NoPage as default } from '~/ui/kit/no-page';
