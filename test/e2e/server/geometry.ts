import type {Page} from 'playwright-core';

/** Every text, figure and control that is cut off, or that lies on another. */
export function layoutFaults(page: Page, within = 'body') {
  return page.locator(within).evaluate(root => {
    const SLACK = 1;
    const pieces: Array<{name: string; owner: Element; box: DOMRect}> = [];
    for (const owner of root.querySelectorAll('*')) {
      const isHidden = owner.closest('.unseen, select, svg *, noscript');
      if (isHidden || !owner.checkVisibility()) continue;
      const name = owner.outerHTML.slice(0, 70);
      if (
        owner.matches(
          'svg, canvas, iframe, input, button, .rubber, .more, .watch a',
        )
      ) {
        pieces.push({name, owner, box: owner.getBoundingClientRect()});
      }
      for (const node of owner.childNodes) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        const range = new Range();
        range.selectNode(node);
        for (const {x, y, width, height} of range.getClientRects()) {
          // A font's own leading is taller than its ink.
          const box = new DOMRect(x, y + height / 5, width, height * 0.6);
          if (width > 0) pieces.push({name, owner, box});
        }
      }
    }

    const faults = new Set<string>();
    pieces.sort((a, b) => a.box.top - b.box.top);
    for (const [at, {name, owner, box}] of pieces.entries()) {
      for (
        let outer = owner.parentElement;
        outer;
        outer = outer.parentElement
      ) {
        if (getComputedStyle(outer).display === 'inline') continue;
        const {left, top, right, bottom} = outer.getBoundingClientRect();
        const room = Math.min(
          box.left - left,
          right - box.right,
          box.top - top,
          bottom - box.bottom,
        );
        if (room < -SLACK) faults.add(`${name} leaves ${outer.tagName}`);
        if (room < -SLACK || outer.tagName === 'DIALOG') break;
      }
      for (const other of pieces.slice(at + 1)) {
        if (other.box.top >= box.bottom - SLACK) break;
        const shared =
          Math.min(box.right, other.box.right) -
          Math.max(box.left, other.box.left);
        const isNested =
          owner.contains(other.owner) || other.owner.contains(owner);
        if (shared > SLACK && !isNested)
          faults.add(`${name} covers ${other.name}`);
      }
    }
    const {scrollWidth, clientWidth} = document.documentElement;
    if (scrollWidth > clientWidth) faults.add('the page scrolls sideways');
    return pieces.length === 0 ? ['nothing is shown'] : [...faults];
  });
}
