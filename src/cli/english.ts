import {
  createTranslator,
  type Translate,
} from '../controller/texts/catalogue.ts';
import {TEXTS} from '../controller/texts/en/index.ts';

let translate: Translate | undefined;

/** The command speaks only English. Most launches never need these texts. */
export function english(): Translate {
  return (translate ??= createTranslator('en', TEXTS));
}
