import { Heading } from '@storybook/addon-docs/blocks';
import { Fragment } from 'react';
import type { Component, Hook, Member, Typed } from 'virtual:reference';
import { TypeText } from './TypeText.js';

/** A doc comment, whose only markup is backticks. */
export const Comment = ({ text }: { text: string }) =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

export function Table({ members, areInputs = false }: { members: Member[]; areInputs?: boolean }) {
  if (members.length === 0) return null;
  return (
    <div className="docs-table">
      <table className="docs-members">
        <thead>
          <tr>
            <th>Name</th>
            <th>Description</th>
            {areInputs && <th>Default</th>}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <tr key={member.name}>
              <th scope="row">{member.name}</th>
              <td>
                <Comment text={member.description} />
                <span className="docs-type">
                  <TypeText {...member} />
                </span>
              </td>
              {areInputs && (
                <td data-label={member.isOptional ? 'Default: ' : ''}>
                  {member.isOptional ? (
                    <Comment text={member.default ?? 'none'} />
                  ) : (
                    <em>required</em>
                  )}
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Every type that the tables of a hook or component show. */
export const typesShown = (subject: Hook | Component): Typed[] =>
  subject.kind === 'component'
    ? subject.props
    : [
        ...subject.calls,
        ...subject.parameters.filter(({ name }) => name !== 'options'),
        ...subject.parameters.flatMap(({ members }) => members),
        ...subject.results,
      ];

export function HookTables({ hook: { calls, parameters, returns, results } }: { hook: Hook }) {
  const options = parameters.find(({ name }) => name === 'options');
  const others = parameters.filter((parameter) => parameter !== options);
  return (
    <>
      <Heading>Call</Heading>
      {[...new Map(calls.map((call) => [call.type, call])).values()].map((call) => (
        <p key={call.type} className="docs-call">
          <TypeText {...call} />
        </p>
      ))}
      <Table members={others} areInputs />
      {options && <Heading>Options</Heading>}
      {options && <Table members={options.members} areInputs />}
      {(returns || results.length > 0) && <Heading>Result</Heading>}
      {returns && (
        <p>
          <Comment text={returns} />
        </p>
      )}
      <Table members={results} />
      {others
        .filter(({ members }) => members.length > 0)
        .map(({ name, members }) => (
          <Fragment key={name}>
            <Heading>{`What ${name} is given`}</Heading>
            <Table members={members} />
          </Fragment>
        ))}
    </>
  );
}

export function ComponentTables({ component }: { component: Component }) {
  return (
    <>
      <Heading>Props</Heading>
      <Table members={component.props} areInputs />
      {component.takesDomProps && (
        <p>
          It also takes <code>ref</code>, <code>className</code>, <code>style</code> and the other
          props of its root element.
        </p>
      )}
    </>
  );
}
