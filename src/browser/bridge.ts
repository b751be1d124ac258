import type {Bridge} from '../bridge/channels.ts';
import type {Controller} from '../controller/controller.ts';
import type {Look, View} from '../controller/view.ts';

/** Joins the renderer to a controller in the same page. `look` overrules the settings. */
export function bridgeTo(controller: Controller, look?: Partial<Look>): Bridge {
  const styled = (view: Partial<View>): Partial<View> =>
    view.look ? {...view, look: {...view.look, ...look}} : view;
  return {
    watch(listener) {
      listener({
        ...styled(controller.view),
        mayHaveGamepads: 'getGamepads' in navigator,
      });
      controller.subscribe(changed => listener(styled(changed)));
    },
    // A view may send while it is being drawn, and the controller is not re-entrant.
    send: command => queueMicrotask(() => controller.send(command)),
  };
}
