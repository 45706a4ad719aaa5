import type { ComponentType } from 'react';
import { Buttons } from './chapters/buttons';
import { Colours } from './chapters/colours';
import { Components } from './chapters/components';
import { ErrorPage } from './chapters/error-page';
import { Inputs } from './chapters/inputs';
import { Introduction } from './chapters/introduction';
import { Modules } from './chapters/modules';
import { Typography } from './chapters/typography';

export interface Chapter {
  /** After `/style-guide/`. */
  readonly path: string;
  readonly title: string;
  readonly Content: ComponentType;
  readonly hasOwnTitle?: boolean;
}

export const CHAPTERS: readonly Chapter[] = [
  { path: '', title: 'Style guide', Content: Introduction },
  { path: 'colours', title: 'Colours', Content: Colours },
  { path: 'typography', title: 'Typography', Content: Typography },
  { path: 'buttons', title: 'Buttons', Content: Buttons },
  { path: 'inputs', title: 'Inputs', Content: Inputs },
  { path: 'components', title: 'Components', Content: Components },
  { path: 'modules', title: 'Modules', Content: Modules },
  { path: 'pages/error', title: 'Error page', Content: ErrorPage, hasOwnTitle: true },
];

export function chapterAt(path: string): Chapter | undefined {
  return CHAPTERS.find((chapter) => chapter.path === path);
}
