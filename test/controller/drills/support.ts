import {localCoach} from '../coach/support.ts';

/** What to open an app with, for it to have drills. */
export const coached = () => ({ports: {coach: localCoach()}});

/** Waits for the dialog that follows a try, and reads it. */
export async function dialog(app, coach?) {
  await coach?.idle();
  await app.settle();
  app.wait(1000);
  return [app.panel.title, ...app.panel.lines].join(': ');
}
