import { types } from 'virtual:reference';
import { Comment, Table } from './Tables.js';
import { TypeText } from './TypeText.js';

function Entry({ id }: { id: string }) {
  const { name, description, definition, members } = types[id]!;
  return (
    <div id={`type-${id}`} className="docs-glossary-entry">
      <p className="docs-call">
        <strong>{name}</strong>
      </p>
      {description && (
        <p>
          <Comment text={description} />
        </p>
      )}
      {definition && (
        <p className="docs-type">
          <TypeText {...definition} />
        </p>
      )}
      {members.length > 0 && (
        <details className="docs-fields" open={!description}>
          <summary>Fields</summary>
          <Table members={members} />
        </details>
      )}
    </div>
  );
}

/** Says what each type is, in alphabetical order. */
export const Glossary = ({ ids }: { ids: readonly string[] }) =>
  ids.toSorted().map((id) => <Entry key={id} id={id} />);
