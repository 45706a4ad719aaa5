// Every document runs this. It must stay free of React, which only an application or an island in use loads.
import { forgetDraftsIfSignedOut } from './features/identity/drafts';
import { announcePage } from './kit/page-events';
import { playVideosWhenAsked } from './kit/video.script';
import { followQueriesInPlace } from './shell/script/in-place';
import { wakeIslandsOnIntent } from './shell/script/islands';
import { focusTheNewPage } from './shell/script/navigation';
import { readDocumentData } from './shell/script/read-document-data';
import { startShell } from './shell/script/start-shell';

const data = readDocumentData();

forgetDraftsIfSignedOut();
playVideosWhenAsked();
if (data.shell) startShell({ ...data, shell: data.shell });
window.addEventListener('pageshow', ({ persisted }) => persisted && announcePage());

if (data.isApplication) {
  void import('./shell/hydrate-application').then(({ hydrateApplication }) => hydrateApplication(data));
} else {
  wakeIslandsOnIntent(data);
  followQueriesInPlace();
  focusTheNewPage();
  announcePage();
}
