/**
 * @fileoverview A service worker for `/play`, which lies outside the folder of
 * the other. It sends the browser on to `/play/`, as the server would.
 */

interface FetchEvent extends Event {
  readonly request: Request;
  respondWith(response: Response): void;
}

addEventListener('fetch', event => {
  const asked = event as FetchEvent;
  const {pathname, search} = new URL(asked.request.url);
  const folder = new URL(`./${search}`, location.href);
  if (`${pathname}/` === folder.pathname)
    asked.respondWith(Response.redirect(folder));
});

export {};
