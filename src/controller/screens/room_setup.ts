/** @fileoverview A room's seats and rules, which its maker can change. */

import type {OptionValue} from '../../games/core/options.ts';
import {OPPONENTS, opponentsIn, seatingIn} from '../../games/core/seats.ts';
import {type Choice, resolveOptions} from '../../games/core/setup.ts';
import {MODES_FOR_SEVERAL} from '../../games/modes.ts';
import type {RoomSeat} from '../../online/rooms/contract.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import type {App} from '../app.ts';
import {button, choice, cycled, type Item, text} from '../panel/items.ts';
import {optionRow} from '../panel/setting_rows.ts';
import {nameOrGuest, othersIn} from '../session/room_status.ts';
import type {Translate} from '../texts/catalogue.ts';
import {modeName, optionValue} from '../texts/phrases.ts';

/** By seat, the option that says who has it. The first is always a person's. */
const SEAT_OPTIONS = ['', ...OPPONENTS];

/** The same game with one option changed, and every other seat as it was. */
function withOption(
  {mode, options}: Choice,
  name: string,
  value: OptionValue,
): Choice {
  const changed: Record<string, OptionValue> = {...options, [name]: value};
  const seats = Number(options.players);
  SEAT_OPTIONS.forEach((option, seat) => {
    if (seat >= Number(changed.players)) changed[option] = changed.opponent;
    else if (seat >= seats) changed[option] = 'human';
  });
  return {mode, options: resolveOptions(mode, changed)};
}

function standingOf(t: Translate, seat: RoomSeat): string {
  if (seat.kind === 'empty') return t('online.seat.empty');
  if (seat.kind === 'computer')
    return optionValue(t, 'opponent', seat.strength);
  if (seat.away) return t('online.seat.away');
  return t(seat.ready ? 'online.seat.ready' : 'online.seat.unready', {
    delay: seat.delay,
  });
}

export function seatRows(t: Translate, room: RoomClient): Item[] {
  const {seats, choice: game} = room.state;
  return seats.map((seat, index) => {
    const id = `seat.${index}`;
    const value = standingOf(t, seat);
    if (seat.kind === 'person') {
      const own = nameOrGuest(t, seat.name);
      const name = seat.program ? t('online.bot', {name: own}) : own;
      const isOwn = index === room.state.seat;
      return text({id, label: isOwn ? t('online.own', {name}) : name, value});
    }
    const label =
      seat.kind === 'computer'
        ? t('computer')
        : t('player', {number: index + 1});
    if (!room.isMaker) return text({id, label, value});
    const now = seat.kind === 'computer' ? seat.strength : 'human';
    return choice({id, label, value, help: t('online.help.seat')}, by =>
      room.choose(
        withOption(
          game,
          SEAT_OPTIONS[index],
          cycled(opponentsIn(game.mode), now, by),
        ),
      ),
    );
  });
}

export function gameRows(app: App, room: RoomClient): Item[] {
  const {t} = app;
  const game = room.state.choice;
  const {mode, options} = game;
  const modeRow = choice(
    {id: 'mode', label: t('hint.game'), value: modeName(t, mode)},
    by => {
      const next = cycled(MODES_FOR_SEVERAL, mode, by);
      room.choose({
        mode: next,
        options: resolveOptions(next, seatingIn(next, options)),
      });
    },
  );
  const optionRows = Object.entries(mode.options).flatMap(([name, spec]) =>
    spec.scope !== 'rules' || spec.kind === 'day' || SEAT_OPTIONS.includes(name)
      ? []
      : optionRow(app, [name, spec], options[name], value =>
          room.choose(withOption(game, name, value)),
        ),
  );
  const rows = [modeRow, ...optionRows];
  if (room.isMaker) return rows;
  return rows.map(({row}) =>
    text({
      id: row.id,
      label: row.label,
      value: 'value' in row ? row.value : undefined,
    }),
  );
}

/** One who closes their tab cannot be told from one who will be back. */
export function freeingRows(t: Translate, room: RoomClient): Item[] {
  const away = othersIn(t, room).filter(({away}) => away && room.isMaker);
  return away.map(({name, seat}) =>
    button({id: `free.${seat}`, label: t('row.free', {name})}, () =>
      room.free(seat),
    ),
  );
}
