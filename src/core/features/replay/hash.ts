/** The 32-bit FNV-1a hash of a text's UTF-16 units. Pass an earlier result to go on from it. */
export function hashText(text: string, hash = 0x811c9dc5): number {
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
