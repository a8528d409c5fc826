/** The remedy for a file that does not parse, whatever was done to it. */
export const MUST_BE_JSON = 'It must be the exported JSON, as UTF-8.';

/** Throws unless the file is JSON in UTF-8, so that another encoding is never misread. */
export function parseJsonFile(file: string | ArrayBuffer | Uint8Array): unknown {
  const text =
    typeof file === 'string' ? file : new TextDecoder('utf-8', { fatal: true }).decode(file);
  // Trimming also removes a byte order mark.
  return JSON.parse(text.trim());
}
