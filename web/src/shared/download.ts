/** A name that any system takes for a file about `subject`. */
export function fileName(subject: string, ending: string): string {
  const words = subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  return `${words.join("-").slice(0, 60)}.${ending}`;
}

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
