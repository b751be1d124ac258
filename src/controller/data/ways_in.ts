import type {App} from '../app.ts';
import type {DataPage} from './data_page.ts';

/** The page is loaded when it is first wanted. */
export function openData(app: App, act?: (page: DataPage) => void): void {
  app.whenLoaded(import('./data_page.ts'), ({DataPage}) => {
    if (!(app.screens.top instanceof DataPage))
      app.screens.open(new DataPage(app));
    act?.(app.screens.top as DataPage);
  });
}
