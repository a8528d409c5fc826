/** Safari still reads the address after the click has returned. */
const REVOKE_AFTER_MS = 60_000;

/** Has the browser save JSON text as a file. Nothing leaves the machine. */
export function download(fileName: string, json: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), REVOKE_AFTER_MS);
}
