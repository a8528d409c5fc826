import reference from 'virtual:reference';

/** The hook or component that a title such as `Hooks/useChord` ends in, if it ends in one. */
export const subjectOf = (title: string) => reference[title.slice(title.lastIndexOf('/') + 1)];
