import type {App} from '../app.ts';
import {type Group, text} from '../panel/items.ts';

/** The ways to pass a room's link on. */
export function invitationGroup(_: App, link: string): Group {
  return {items: [text({id: 'link', label: link})]};
}
