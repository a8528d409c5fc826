import { Heading } from '@storybook/addon-docs/blocks';
import { Fragment } from 'react';
import type { Component, Hook, Member } from 'virtual:reference';

/** A doc comment, whose only markup is backticks. */
export const Comment = ({ text }: { text: string }) =>
  text.split('`').map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part));

function Table({ members, areInputs = false }: { members: Member[]; areInputs?: boolean }) {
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
                <span className="docs-type">{member.type}</span>
              </td>
              {areInputs && (
                <td>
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

export function HookTables({ hook: { calls, parameters, returns, results } }: { hook: Hook }) {
  const options = parameters.find(({ name }) => name === 'options');
  const others = parameters.filter((parameter) => parameter !== options);
  return (
    <>
      <Heading>Call</Heading>
      {[...new Set(calls)].map((call) => (
        <p key={call} className="docs-call">
          {call}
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
