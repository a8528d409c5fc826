/** Which UTF-16 a file is in, if any, by its byte order mark or its first character. */
export function wideEncodingOf([first, second]: Uint8Array): 'utf-16be' | 'utf-16le' | undefined {
  if (first === 0xfe || first === 0) return 'utf-16be';
  return first === 0xff || second === 0 ? 'utf-16le' : undefined;
}

/** Editors save UTF-8 or UTF-16, with or without a byte order mark, and old ones Windows-1252. */
function decode(bytes: Uint8Array): string {
  const wide = wideEncodingOf(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** The JSON text in a file that may have been through an editor, a chat or a bug tracker. */
export function textOfFile(content: string | Uint8Array): string {
  const text = (typeof content === 'string' ? content : decode(content)).replace(/^\uFEFF+/, '');
  const trimmed = text.trim();
  const isCodeBlock = trimmed.startsWith('```') && trimmed.endsWith('```');
  return isCodeBlock ? trimmed.slice(trimmed.indexOf('\n'), -3) : text;
}
