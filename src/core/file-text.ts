/** Editors save UTF-8 or UTF-16, with or without a byte order mark, and old ones Windows-1252. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xfe || first === 0) return new TextDecoder('utf-16be').decode(bytes);
  if (first === 0xff || second === 0) return new TextDecoder('utf-16le').decode(bytes);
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
