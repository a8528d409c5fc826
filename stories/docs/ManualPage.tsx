import { AnchorMdx, CodeOrSourceMdx, HeadersMdx, Markdown } from '@storybook/addon-docs/blocks';
import type { ComponentProps } from 'react';
import { anchorOf, manualImage, manualText, storybookLink } from './manual.js';

/** Storybook has no page for a file of the repository, so a link to one is only its text. */
function Link({ href = '', children }: ComponentProps<'a'>) {
  const target = /^(#|https?:)/.test(href) ? href : storybookLink(href);
  return target ? (
    <AnchorMdx href={target} target="">
      {children}
    </AnchorMdx>
  ) : (
    <>{children}</>
  );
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
  overrides: { ...HeadersMdx, code: CodeOrSourceMdx, a: Link, img: Image, table: Table },
};

export const ManualPage = ({ file }: { file: string }) => (
  <Markdown options={options}>{manualText(file)}</Markdown>
);
