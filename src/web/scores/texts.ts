import {chooseLanguage} from '../../controller/texts/catalogue.ts';
import {translator} from '../../controller/texts/resources.ts';

export const t = translator(chooseLanguage(navigator.languages));

/** Protocol clients may send no name. */
export function shownName(nickname: string): string {
  return nickname || t('web.anonymous');
}
