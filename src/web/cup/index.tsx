/** @fileoverview A tournament's page, for a projector. It opens from the disk. */

import {type CSSProperties, type ReactElement} from 'react';
import {createRoot} from 'react-dom/client';

import {modeName, variantName} from '../../controller/texts/phrases.ts';
import {type CupReport, REPORT_SCRIPT} from '../../games/bots/cup_report.ts';
import {findMode} from '../../games/modes.ts';
import {formatTime} from '../../online/text/format.ts';
import {themeStyle, useSystemTheme} from '../../renderer/theme.ts';
import {t} from '../scores/texts.ts';
import {readData} from './data.ts';
import {CrossTable, Legend, ScoreTable} from './tables.tsx';
import '../scores/styles/case.css';
import './index.css';

/** Milliseconds between two looks at a cup that is still being played. */
const REFRESH_INTERVAL = 2000;

function Page({report}: {report: CupReport}): ReactElement {
  const {ranking, variant, played, total, standings, games} = report;
  const mode = findMode(report.mode)!;
  const limit = formatTime(report.timeLimit, 0);
  const sizes = {'--entrants': standings.length, '--games': games};
  return (
    <main style={{...themeStyle(useSystemTheme()), ...sizes} as CSSProperties}>
      <header>
        <h1>{t('cup.title', {mode: modeName(t, mode)})}</h1>
        {variant && <p>{variantName(t, variant, mode)}</p>}
        <p role="status">
          {t(played < total ? 'cup.playing' : 'cup.over', {played, total})}
        </p>
      </header>
      <div className="screen">
        {ranking === 'matches' ? (
          <CrossTable {...report} />
        ) : (
          <ScoreTable {...report} />
        )}
      </div>
      <footer>
        {ranking === 'matches' && <Legend />}
        <p>{t(`cup.rule.${ranking}`, {limit})}</p>
      </footer>
    </main>
  );
}

const root = createRoot(document.getElementById('root')!);
let shown: number | undefined;

async function refresh(): Promise<void> {
  const report = await readData<CupReport>(`page/${REPORT_SCRIPT}`);
  if (!report && shown === undefined) root.render(<p>{t('cup.missing')}</p>);
  if (report && report.played !== shown) {
    shown = report.played;
    root.render(<Page report={report} />);
  }
  if (!report || report.played < report.total) {
    setTimeout(refresh, REFRESH_INTERVAL);
  }
}

document.documentElement.lang = t.language;
void refresh();
