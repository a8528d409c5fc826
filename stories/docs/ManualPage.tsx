import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps } from 'react';
import { anchorOf } from './anchor.js';
import { Link } from './Link.js';
import { manualImage, manualText, storybookLink } from './manual.js';

/** Storybook has no page for a file of the repository, so a link to one is only its text. */
function Anchor({ href = '', children }: ComponentProps<'a'>) {
  if (/^https?:/.test(href))
    return (
      <AnchorMdx href={href} target="_blank">
        {children}
      </AnchorMdx>
    );
  const to = href.startsWith('#') ? href : storybookLink(href);
  return to ? <Link to={to}>{children}</Link> : <>{children}</>;
}

const Image = ({ src = '', alt }: ComponentProps<'img'>) => (
  <img src={manualImage(src)} alt={alt} />
);

const Table = (props: ComponentProps<'table'>) => (
  <div className="docs-table">
    <table {...props} />
  </div>
);

const options = {
  slugify: anchorOf,
  overrides: { ...HeadersMdx, code: CodeOrSourceMdx, a: Anchor, img: Image, table: Table },
};

export const ManualPage = ({ file }: { file: string }) => (
  <Markdown options={options}>{manualText(file)}</Markdown>
);
