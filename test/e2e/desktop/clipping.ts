/**
 * Runs in the page. Names each piece of text that is cut off, spills out of its
 * part of the screen, or lies on another.
 */
export function findClipping(): string[] {
  const PARTS =
    '.hints, .notice, .dialog, .wing, .side, .strip, .prompt, .tile, .glass, kbd, .deck, main';
  const SLACK = 1;
  const SEEN = {visibilityProperty: true};
  const faults: string[] = [];
  const placed: Array<{text: string; box: DOMRect; layer: unknown}> = [];

  function check(text: string, box: DOMRect, parent: Element): void {
    const isOnPage = parent.closest('.page .scroller') !== null;
    const holders = [PARTS, '.scroller', '.glass', 'main'];
    for (const holder of holders.flatMap(name => parent.closest(name) ?? [])) {
      const room = holder.getBoundingClientRect();
      const across = Math.max(room.left - box.left, box.right - room.right);
      const middle = box.top + box.height / 2;
      // A line's box is taller than its letters; and a page may scroll.
      const down =
        Math.max(room.top - middle, middle - room.bottom) + box.height / 3;
      if (across > SLACK || (!isOnPage && down > SLACK)) {
        faults.push(`"${text}" spills out of ${holder.className}`);
      }
    }
    const layer = parent.closest(
      '.dialog, .notice, .banners, .gesture-hints, .prompt, .badge, .page .scroller',
    );
    for (const other of placed.filter(other => other.layer === layer)) {
      const {left, right, top, bottom} = other.box;
      const across = Math.min(right, box.right) - Math.max(left, box.left);
      const down = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (across > SLACK && down > Math.min(box.height, bottom - top) / 2) {
        faults.push(`"${text}" lies on "${other.text}"`);
      }
    }
    placed.push({text, box, layer});
  }

  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const {textContent, parentElement} = texts.currentNode;
    if (!textContent!.trim() || parentElement!.closest('.unseen')) continue;
    if (!parentElement!.checkVisibility(SEEN)) continue;
    // A name that is too long ends in dots, by design.
    if (getComputedStyle(parentElement!).textOverflow === 'ellipsis') continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const box of range.getClientRects())
      check(textContent!, box, parentElement!);
  }
  for (const art of document.querySelectorAll(
    '.game svg:not(.burst), .game canvas',
  )) {
    if (!art.checkVisibility(SEEN)) continue;
    const name = art.closest('[class]')!.className;
    check(name, art.getBoundingClientRect(), art.parentElement!);
  }
  const dialog = document.querySelector('.dialog')?.getBoundingClientRect();
  for (const figure of dialog ? document.querySelectorAll('.readout') : []) {
    const {left, right, top, bottom} = figure.getBoundingClientRect();
    const isUnder =
      left < dialog!.right &&
      right > dialog!.left &&
      top < dialog!.bottom &&
      bottom > dialog!.top;
    if (isUnder && figure.checkVisibility(SEEN)) {
      faults.push(`the dialog covers "${figure.textContent}"`);
    }
  }
  return faults;
}
