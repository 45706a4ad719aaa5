import type { Machine } from '~/domain/machines/machine';
import type { Json } from '../columns';

/** Each thing is one document, and what it is searched by is repeated in columns. */
export interface MachineTables {
  machines: {
    code: string;
    serial_number: string;
    organization_id: string;
    location: string;
    sort_key: string;
    search_text: string;
    document: Json<Machine>;
  };
  machine_plates: { code: string; model: string; serial_number: string };
}
