import type { ReactNode } from 'react';
import ReactMarkdown, { type Components, type ExtraProps } from 'react-markdown';
import gfm from 'remark-gfm';
import './markdown.css';

const WORDY_CELL = 50;

const lengthOf = (node: ExtraProps['node']): number =>
  (node?.position?.end.offset ?? 0) - (node?.position?.start.offset ?? 0);

const COMPONENTS: Components = {
  // The page has its own first heading.
  h1: ({ children }) => <h2 className="title">{children}</h2>,
  a: ({ href, children }) =>
    href && /^(https?|mailto):/i.test(href) ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      children
    ),
  // Loading a picture would tell its host what is being read.
  img: ({ alt }) => alt,
  input: ({ checked }) => (checked ? '☑' : '☐'),
  pre: ({ children }) => <pre tabIndex={0}>{children}</pre>,
  td: ({ node, children, style }) => (
    <td style={style} className={lengthOf(node) > WORDY_CELL ? 'wordy' : undefined}>
      {children}
    </td>
  ),
  table: ({ children }) => (
    <div className="scrolls" tabIndex={0}>
      <table>{children}</table>
    </div>
  ),
};

/** Markdown from a person or a model. HTML in it shows as text. */
export default function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="prose">
      <ReactMarkdown remarkPlugins={[gfm]} components={COMPONENTS}>
        {text}
      </ReactMarkdown>
    </div>
  );
}
