/** What `scripts/reference` reads from the source's types and comments. */
declare module 'virtual:reference' {
  export interface Member {
    name: string;
    type: string;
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
    calls: string[];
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

  const reference: Record<string, Hook | Component | undefined>;
  export default reference;
}
