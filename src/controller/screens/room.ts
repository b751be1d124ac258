import type {OptionValue} from '../../games/core/options.ts';
import {OPPONENT, SEATING} from '../../games/core/seats.ts';
import {
  changedOptions,
  type Choice,
  resolveOptions,
} from '../../games/core/setup.ts';
import {MODES_FOR_SEVERAL} from '../../games/modes.ts';
import type {ClientMatch} from '../../online/match/client_match.ts';
import type {RoomSeat} from '../../online/rooms/contract.ts';
import type {RoomClient} from '../../online/rooms/room_client.ts';
import {roomLink} from '../../online/text/room_code.ts';
import type {App} from '../app.ts';
import {button, choice, cycled, type Item, row, text} from '../panel/items.ts';
import {optionRow} from '../panel/setting_rows.ts';
import {joinSession} from '../session/sessions.ts';
import type {Translate} from '../texts/catalogue.ts';
import {modeName, optionValue} from '../texts/phrases.ts';
import {GameScreen} from './game.ts';
import {invitationGroup} from './invitation.ts';
import {Page, type PageContent} from './page.ts';

/** By seat, the option that says who has it. The first is always a person's. */
const SEAT_OPTIONS = ['', 'opponent', 'opponent3', 'opponent4'];

function isMaker({state: {maker, seat}}: RoomClient): boolean {
  return maker !== undefined && maker === seat;
}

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

function seatRows(t: Translate, room: RoomClient): Item[] {
  const {seats, choice: game} = room.state;
  return seats.map((seat, index) => {
    const id = `seat.${index}`;
    const value = standingOf(t, seat);
    if (seat.kind === 'person') {
      const isOwn = index === room.state.seat;
      return text({
        id,
        label: isOwn ? t('online.own', {name: seat.name}) : seat.name,
        value,
      });
    }
    const label =
      seat.kind === 'computer'
        ? t('computer')
        : t('player', {number: index + 1});
    if (!isMaker(room)) return text({id, label, value});
    const now = seat.kind === 'computer' ? seat.strength : 'human';
    return choice({id, label, value, help: t('online.help.seat')}, by =>
      room.choose(
        withOption(
          game,
          SEAT_OPTIONS[index],
          cycled(OPPONENT.opponent.values, now, by),
        ),
      ),
    );
  });
}

function gameRows(app: App, room: RoomClient): Item[] {
  const {t} = app;
  const game = room.state.choice;
  const {mode, options} = game;
  const seating = Object.entries(changedOptions(mode, options)).filter(
    ([name]) => name in SEATING,
  );
  const modeRow = choice(
    {id: 'mode', label: t('hint.game'), value: modeName(t, mode)},
    by => {
      const next = cycled(MODES_FOR_SEVERAL, mode, by);
      room.choose({
        mode: next,
        options: resolveOptions(next, Object.fromEntries(seating)),
      });
    },
  );
  const optionRows = Object.entries(mode.options).flatMap(([name, spec]) =>
    spec.scope !== 'rules' || SEAT_OPTIONS.includes(name)
      ? []
      : optionRow(app, [name, spec], options[name], value =>
          room.choose(withOption(game, name, value)),
        ),
  );
  const rows = [modeRow, ...optionRows];
  if (isMaker(room)) return rows;
  return rows.map(({row}) =>
    text({
      id: row.id,
      label: row.label,
      value: 'value' in row ? row.value : undefined,
    }),
  );
}

/** Who is in a room, and what they will play. Each match opens over it. */
export class RoomPage extends Page {
  readonly isBase = true;
  private readonly stopListening: () => void;
  private shownMatch?: ClientMatch;
  private isClosed = false;

  constructor(
    app: App,
    private readonly room: RoomClient,
    private readonly server: string,
  ) {
    super(app);
    const follow = (): void => app.defer(() => this.follow());
    this.stopListening = room.listen(follow);
    // A match that was over before this player came is not theirs to see.
    if (room.state.phase !== 'playing') this.shownMatch = room.match;
    // Whoever asks for a quick match has said that they are ready.
    if (room.state.maker === undefined) this.sayReady();
    follow();
  }

  close(): void {
    this.isClosed = true;
    this.stopListening();
    this.room.leave();
  }

  protected content(): PageContent {
    const {app, room, server} = this;
    const {t, screens} = app;
    const {code, watchers} = room.state;
    return {
      title: t('title.room', {code}),
      lines: [
        t(this.awaited()),
        ...(watchers > 0 ? [t('online.watchers', {number: watchers})] : []),
      ],
      groups: [
        {items: this.readyRows()},
        invitationGroup(app, roomLink(server, code)),
        {heading: t('online.players'), items: seatRows(t, room)},
        {heading: t('heading.rules'), items: gameRows(app, room)},
        {items: [row(t, 'leave', () => screens.pop())]},
      ].filter(({items}) => items.length > 0),
    };
  }

  /** What stands between now and the next match, as a key in the texts. */
  private awaited(): string {
    const {link, state} = this.room;
    if (link.state !== 'connected') return 'remark.reconnecting';
    const isFull = state.seats.every(({kind}) => kind !== 'empty');
    return isFull ? 'online.awaitReady' : 'online.awaitPlayers';
  }

  private readyRows(): Item[] {
    const {t} = this.app;
    const {seats, seat} = this.room.state;
    const own = seats[seat ?? -1];
    if (own?.kind !== 'person') return [];
    const label = t(own.ready ? 'row.unready' : 'row.ready');
    return [
      button({id: 'ready', label}, () =>
        own.ready ? this.room.unready() : this.sayReady(),
      ),
    ];
  }

  private sayReady(): void {
    const {choice, seat} = this.room.state;
    if (seat === undefined) return;
    this.room.ready(this.app.selection.choiceFor(choice.mode).options);
  }

  private follow(): void {
    const {t, screens, notices} = this.app;
    const {room} = this;
    const {link, match} = room;
    if (this.isClosed) return;
    if (link.state === 'lost') {
      notices.warn(t(`online.loss.${link.why}`));
      this.comeBack();
      screens.pop();
    } else if (match && match !== this.shownMatch) {
      this.shownMatch = match;
      this.comeBack();
      const session = joinSession(this.app, room, match, () => {
        this.comeBack();
        this.sayReady();
      });
      screens.open(new GameScreen(this.app, session));
    }
  }

  private comeBack(): void {
    this.app.screens.popWhile(screen => screen !== this);
    this.form.resetCursor();
  }
}
