/** @fileoverview The browser's clipboard and share sheet. */

/** Milliseconds for which a finger may rest on one of the case's buttons. */
const LONGEST_PRESS = 1000;

/** The case's buttons act as they go down, but a browser counts a tap as it ends. */
async function whenTapped(): Promise<void> {
  if (navigator.userActivation?.isActive !== false) return;
  await new Promise(resolve => {
    addEventListener('pointerup', resolve, {once: true});
    setTimeout(resolve, LONGEST_PRESS);
  });
}

/** Safari copies only what is selected, and a text box would bring up the keyboard. */
function copyBySelecting(text: string): void {
  const holder = document.createElement('pre');
  holder.className = 'unseen selectable';
  holder.textContent = text;
  holder.oncopy = (event): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  document.body.append(holder);
  getSelection()?.selectAllChildren(holder);
  const isCopied = document.execCommand('copy');
  holder.remove();
  if (!isCopied) throw new Error('the browser refused to copy');
}

/** Plain HTTP has no `navigator.clipboard`. */
export async function copy(text: string): Promise<'copied'> {
  await whenTapped();
  if (isSecureContext) await navigator.clipboard.writeText(text);
  else copyBySelecting(text);
  return 'copied';
}

export async function share(text: string): Promise<void> {
  await whenTapped();
  await navigator.share({text}).catch((error: Error) => {
    // The player has closed the sheet, or tapped again while it opened.
    if (!['AbortError', 'InvalidStateError'].includes(error.name)) throw error;
  });
}
