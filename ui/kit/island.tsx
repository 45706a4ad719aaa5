import { createContext, use, type ComponentType, type ReactNode } from 'react';

export interface SleepingIsland {
  /** Its file's name, before `.island.tsx`. */
  readonly name: string;
  /** Keeps its `useId` values apart from all others on the page. */
  readonly idPrefix: string;
  readonly html: string;
}

export type RenderIsland = <Props extends object>(component: ComponentType<Props>, props: Props) => SleepingIsland;

/** Present only while the server renders a page that is not hydrated as a whole. */
export const RenderIslandContext = createContext<RenderIsland | undefined>(undefined);

interface IslandProps<Props> {
  /** The default export of a `.island.tsx` file. It has the document's data and texts, but no router. */
  readonly of: ComponentType<Props>;
  /** They travel as JSON. */
  readonly props: Props;
}

/** A part of a public page that React takes over when the visitor is about to use it. */
export function Island<Props extends object>({ of: Component, props }: IslandProps<Props>): ReactNode {
  const render = use(RenderIslandContext);
  if (!render) {
    return (
      <div>
        <Component {...props} />
      </div>
    );
  }
  const { name, idPrefix, html } = render(Component, props);
  return (
    <div
      data-island={name}
      id={idPrefix}
      data-props={JSON.stringify(props)}
      // oxlint-disable-next-line react/no-danger -- React's own output, in which all content is escaped
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}
