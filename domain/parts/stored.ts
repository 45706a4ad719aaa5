import { z } from 'zod';
import { storedFile } from '~/domain/documents/stored';
import { storedSerials } from '~/domain/machines/stored';
import { storedAs, storedByLanguage } from '~/domain/shared/stored';
import type { Assembly, Drawing, Mark, Part } from './assembly';
import type { PartsRequest, RequestLine } from './parts-requests';

const [text, number] = [z.string(), z.number()];

export const storedAssembly = storedAs<Assembly>({
  id: text,
  model: text,
  name: text,
  translations: storedByLanguage(text),
  drawing: storedAs<Drawing>({
    file: storedFile,
    mimeType: text,
    width: number,
    height: number,
    marks: z.array(storedAs<Mark>({ position: text, x: number, y: number })),
  }).optional(),
  parts: z.array(
    storedAs<Part>({
      position: text,
      articleNumber: text,
      names: storedByLanguage(text),
      quantity: number,
      isWearPart: z.boolean(),
      replacedBy: text,
      serials: storedSerials,
    }),
  ),
});

export const storedPartsRequest = storedAs<PartsRequest>({
  ticketId: text,
  code: text,
  organizationId: text,
  at: text,
  lines: z.array(storedAs<RequestLine>({ articleNumber: text, quantity: number })),
});
