import type { PageText } from '../../content/pages/page';
import type { Timestamp } from '../../shared/clock';
import type { Language, Localized } from '../../shared/language';
import type { Complaints } from '../fields/read-fields';
import type { WorkingCopy } from './working-copy';

/** What a writer typed that a draft cannot hold yet, with the draft as it was then. */
export interface Unfinished {
  readonly draft: WorkingCopy;
  readonly typed: WorkingCopy;
  readonly complaints: Complaints;
}

export interface ReviewRequest {
  readonly writerId?: string;
  readonly writer: string;
  readonly at: Timestamp;
  readonly comment: string;
  readonly returned?: { readonly by: string; readonly at: Timestamp; readonly comment: string };
}

export interface NoteKinds {
  unfinished: Unfinished;
  request: ReviewRequest;
  /** The source as it was when this language last rendered all of it. */
  translatedSource: PageText;
}

export interface PlacedNote<Value> {
  readonly pageId: string;
  readonly language: Language;
  readonly note: Value;
}

/** What is kept beside each language of a draft. It goes with the page. */
export interface PageNotes {
  of<Kind extends keyof NoteKinds>(kind: Kind, pageId: string): Promise<Localized<NoteKinds[Kind]>>;
  all<Kind extends keyof NoteKinds>(kind: Kind): Promise<PlacedNote<NoteKinds[Kind]>[]>;
  /** Without a note, removes it. */
  put<Kind extends keyof NoteKinds>(
    kind: Kind,
    pageId: string,
    language: Language,
    note?: NoteKinds[Kind],
  ): Promise<void>;
}

export interface Edit {
  readonly author: string;
  readonly at: Timestamp;
}

/** Who last changed each page and record in the browser, by the name that an import knows it by. */
export interface EditLog {
  last(name: string): Promise<Edit | undefined>;
  note(name: string, edit: Edit): Promise<void>;
  names(): Promise<string[]>;
}

export interface Attendee {
  readonly staffId: string;
  readonly name: string;
  readonly language: Language;
}

export interface Presence {
  attend(pageId: string, attendee: Attendee, at: Timestamp): Promise<void>;
  since(pageId: string, time: Timestamp): Promise<Attendee[]>;
}
