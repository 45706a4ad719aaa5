import type { ReactNode } from 'react';
import type { MarkedText } from '~/domain/search/marked-text';
import './marked.css';

export function Marked({ text: parts }: { readonly text: MarkedText }): ReactNode {
  return parts.map(({ text, isMatch }, index) =>
    isMatch ? (
      <em key={index} className="search-match">
        {text}
      </em>
    ) : (
      text
    ),
  );
}
