import { createContext, useContext } from 'react';
import type { Typed } from 'virtual:reference';
import { Link } from './Link.js';

/** The ids of the types that this page explains. The others are on the page of all types. */
export const TypesHere = createContext<readonly string[]>([]);

/** A type, in which each of the package's names leads to its explanation. */
export function TypeText({ type, names }: Typed) {
  const here = useContext(TypesHere);
  return type.split(/('.*?'|\b[A-Z]\w*)/).map((part, index) => {
    const id = index % 2 ? names[part] : undefined;
    return id ? (
      <Link key={index} to={`${here.includes(id) ? '' : 'types--docs'}#type-${id}`}>
        {part}
      </Link>
    ) : (
      part
    );
  });
}
