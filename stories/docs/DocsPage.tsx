import {
  Description,
  DocsContext,
  Heading,
  Source,
  Title,
  useOf,
} from '@storybook/addon-docs/blocks';
import { Fragment, useContext } from 'react';
import type { Component, Hook } from 'virtual:reference';
import { Demo, type PreparedStory } from './Demo.js';
import { Glossary } from './Glossary.js';
import { Link } from './Link.js';
import { manualSection, storybookLink } from './manual.js';
import { subjectOf } from './subject.js';
import { Comment, ComponentTables, HookTables, typesShown } from './Tables.js';
import { TypesHere } from './TypeText.js';

const examples = import.meta.glob<string>('../examples/*.tsx', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const ManualLink = ({ place }: { place: string }) => (
  <p>
    In the manual: <Link to={storybookLink(place)!}>{manualSection(place).title}</Link>
  </p>
);

interface ReferenceProps {
  subject: Hook | Component;
  stories: PreparedStory[];
}

function Reference({ subject, stories }: ReferenceProps) {
  const typeIds = [...new Set(typesShown(subject).flatMap(({ names }) => Object.values(names)))];
  return (
    <TypesHere.Provider value={typeIds}>
      <p className="docs-summary">
        <Comment text={subject.summary} />
      </p>
      <ManualLink place={stories[0]!.parameters.manual} />
      <Heading>Example</Heading>
      <Source language="tsx" dark code={examples[`../examples/${subject.name}.tsx`]!.trim()} />
      <Heading>Demo</Heading>
      <Description />
      {stories.map((story) => (
        <Demo key={story.id} story={story} />
      ))}
      {subject.kind === 'hook' ? (
        <HookTables hook={subject} />
      ) : (
        <ComponentTables component={subject} />
      )}
      {typeIds.length > 0 && <Heading>Types</Heading>}
      <Glossary ids={typeIds} />
    </TypesHere.Provider>
  );
}

/** Games and techniques, each with the example from its section of the manual. */
function Recipes({ stories }: { stories: PreparedStory[] }) {
  return (
    <>
      <Description />
      {stories.map((story) => {
        const { example } = manualSection(story.parameters.manual);
        return (
          <Fragment key={story.id}>
            {stories.length > 1 && <Heading>{story.name}</Heading>}
            <Demo story={story} />
            <ManualLink place={story.parameters.manual} />
            {example && <Source language="tsx" dark code={example.trim()} />}
          </Fragment>
        );
      })}
    </>
  );
}

export function DocsPage() {
  const subject = subjectOf(useOf('meta', ['meta']).preparedMeta.title);
  const stories = useContext(DocsContext).componentStories();
  return (
    <>
      <Title />
      {subject ? <Reference subject={subject} stories={stories} /> : <Recipes stories={stories} />}
    </>
  );
}
