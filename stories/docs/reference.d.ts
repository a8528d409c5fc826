/** What `scripts/reference` reads from the source's types and comments. */
declare module 'virtual:reference' {
  export interface Typed {
    type: string;
    /** For each of the package's types that `type` names, its id in `types`. */
    names: Record<string, string>;
  }

  export interface Member extends Typed {
    name: string;
    /** Its values, if it is one of several strings. */
    choices?: string[];
    isOptional: boolean;
    default?: string;
    description: string;
  }

  interface Export {
    name: string;
    entry: string;
    summary: string;
  }

  export interface Hook extends Export {
    kind: 'hook';
    calls: Typed[];
    /** `members` are the fields of the options, or those of a callback's argument. */
    parameters: (Member & { members: Member[] })[];
    returns: string;
    results: Member[];
  }

  export interface Component extends Export {
    kind: 'component';
    props: Member[];
    takesDomProps: boolean;
  }

  export interface TypeEntry {
    name: string;
    description: string;
    definition?: Typed;
    members: Member[];
  }

  export const types: Record<string, TypeEntry>;

  const reference: Record<string, Hook | Component | undefined>;
  export default reference;
}
