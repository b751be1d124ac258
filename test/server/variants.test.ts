import {translator} from '../../src/controller/texts/resources.ts';
import {variantName} from '../../src/controller/texts/phrases.ts';
import {modeNamed} from '../../src/games/modes.ts';
import {compareVariants} from '../../src/web/scores/variant_choice.ts';

test.each([
  [
    'snake-stages',
    'en',
    ['', 'stage=10', 'stage=2'],
    ['Stage 1', 'Stage 2', 'Stage 10'],
  ],
  [
    'snake-duel',
    'en',
    ['opponent=hard', 'opponent=easy', 'opponent=human'],
    ['Opponent: Friend', 'Opponent: Easy', 'Opponent: Hard'],
  ],
  [
    'snake-arena',
    'en',
    ['cols=40,rows=12,wrap=true', 'cols=100', 'cols=40', ''],
    [
      'Standard',
      '40 columns',
      '100 columns',
      '12 rows, 40 columns, Wrap around',
    ],
  ],
  ['snake-arena', 'ru', ['cols=22,rows=21'], ['21 строка, 22 столбца']],
  ['snake-arena', 'zh', ['cols=22,rows=21'], ['21 行、22 列']],
] as const)(
  'variants of %s read in order (%s)',
  (id, language, variants, names) => {
    const mode = modeNamed(id);
    expect(
      [...variants]
        .sort((a, b) => compareVariants(mode, a, b))
        .map(variant => variantName(translator(language), variant, mode)),
    ).toEqual(names);
  },
);
