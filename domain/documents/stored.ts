import { z } from 'zod';
import { storedSerials } from '~/domain/machines/stored';
import { storedAs, storedLanguage } from '~/domain/shared/stored';
import { AUDIENCES, DOCUMENT_KINDS, type KeptFile, type MachineDocument } from './document';
import type { PaperRequest } from './paper-requests';

const text = z.string();

export const storedFile = storedAs<KeptFile>({ key: text, checksum: text, fileName: text, size: z.number() });

export const storedDocument = storedAs<MachineDocument>({
  id: text,
  model: text,
  serials: storedSerials,
  kind: z.enum(DOCUMENT_KINDS),
  title: text,
  language: storedLanguage,
  revision: text,
  audience: z.enum(AUDIENCES),
  file: storedFile,
  publishedOn: text,
  sequence: z.number(),
  withdrawnFor: text.optional(),
});

export const storedPaperRequest = storedAs<PaperRequest>({
  id: text,
  model: text,
  serialNumber: text,
  name: text,
  email: text,
  address: text,
  language: storedLanguage,
  askedOn: text,
  dueOn: text,
  sentOn: text.optional(),
});
