/** @fileoverview The one look of every table on the page. */

import type {ReactElement, ReactNode} from 'react';

import {formatDate} from '../../online/text/format.ts';
import {Digits} from '../../renderer/field/digits.tsx';
import {follow, playerLink} from './browser.ts';
import {t} from './texts.ts';

const DAY = new Intl.DateTimeFormat(t.language, {dateStyle: 'short'});

export function Day({date}: {date: number}): ReactElement {
  return (
    <time
      dateTime={new Date(date).toISOString()}
      title={formatDate(date, t.language)}
    >
      {DAY.format(date)}
    </time>
  );
}

export function PlayerLink({name}: {name: string}): ReactElement {
  return (
    <bdi>
      <a href={playerLink(name)} onClick={follow}>
        {name}
      </a>
    </bdi>
  );
}

export function Row(row: {
  readonly place: number | null;
  readonly figure: string;
  readonly digits: number;
  readonly isOwn?: boolean;
  /** `null` leaves its cell empty. */
  readonly replay?: {readonly link: string; readonly label: string} | null;
  readonly children: ReactNode;
}): ReactElement {
  const {replay} = row;
  return (
    <tr aria-current={row.isOwn || undefined}>
      <td className="place">{row.place ?? '–'}</td>
      <th scope="row">{row.children}</th>
      <td className="best">
        <Digits value={row.figure} width={row.digits} />
      </td>
      {replay !== undefined && (
        <td className="watch">
          {replay && (
            <a
              href={replay.link}
              onClick={follow}
              aria-label={replay.label}
              title={t('web.replay')}
            />
          )}
        </td>
      )}
    </tr>
  );
}

/** `title` and `figure` head their columns, and are keys under `web`. */
export function Rows(props: {
  label: string;
  title: string;
  figure: string;
  hasReplays?: boolean;
  children: ReactNode;
}): ReactElement {
  return (
    <table aria-label={props.label}>
      <thead>
        <tr>
          <th scope="col">
            <span className="unseen">{t('web.rank')}</span>
          </th>
          <th scope="col">{t(`web.${props.title}`)}</th>
          <th scope="col" className="best">
            {t(`web.${props.figure}`)}
          </th>
          {props.hasReplays && (
            <th scope="col">
              <span className="unseen">{t('web.replay')}</span>
            </th>
          )}
        </tr>
      </thead>
      <tbody>{props.children}</tbody>
    </table>
  );
}
