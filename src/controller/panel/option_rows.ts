import type {Mode} from '../../games/core/mode.ts';
import type {MenuOption, OptionValue} from '../../games/core/options.ts';
import type {Context} from '../context.ts';
import {optionsOf, setOption} from '../settings/mode_options.ts';
import type {Translate} from '../texts/catalogue.ts';
import {optionValue} from '../texts/phrases.ts';
import {choice, cycled, type Item} from './items.ts';

/** The value one press away. Numbers stop at their ends; the rest go round. */
function stepped(
  spec: MenuOption,
  value: OptionValue,
  by: number,
): OptionValue {
  switch (spec.kind) {
    case 'flag':
      return !value;
    case 'choice':
      return cycled(spec.values, `${value}`, by);
    case 'number': {
      const {values} = spec;
      if (values) return values[values.indexOf(Number(value)) + by] ?? value;
      const next = Number(value) + by * (spec.step ?? 1);
      return Math.max(spec.min, Math.min(next, spec.max));
    }
  }
}

/** A row for anything that has its texts under `option`. */
export function optionRow(
  t: Translate,
  [name, spec]: [string, MenuOption],
  value: OptionValue,
  set: (value: OptionValue) => void,
): Item {
  const fields = {
    id: name,
    label: t(`option.${name}.label`),
    help: t(`option.${name}.help`),
    value: optionValue(t, name, value),
  };
  return choice(fields, by => set(stepped(spec, value, by)));
}

export function modeOptionRow(
  {t, settings, notices}: Context,
  mode: Mode,
  option: [string, MenuOption],
): Item {
  const [name] = option;
  return optionRow(t, option, optionsOf(settings, mode)[name], value => {
    if (!setOption(settings, mode, name, value)) {
      notices.reply(t('notice.optionsClash'));
    }
  });
}
