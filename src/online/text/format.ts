import type {Figure, Metric} from '../../games/core/mode.ts';

/** `1:05.432`, or with hours where there are any; `decimals` is 0 to 3. */
export function formatTime(milliseconds: number, decimals = 3): string {
  const pad = (value: number): string => `${value}`.padStart(2, '0');
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  const start = hours > 0 ? `${hours}:${pad(minutes % 60)}` : minutes;
  const fraction = `${milliseconds % 1000}`.padStart(3, '0').slice(0, decimals);
  return `${start}:${pad(seconds % 60)}${fraction && `.${fraction}`}`;
}

export function formatBest(metric: Metric, value: number): string {
  return metric === 'time' ? formatTime(value) : `${value}`;
}

/** `decimals` is for a clock. */
export function formatFigure(
  {format}: Figure,
  value: number,
  decimals = 3,
): string {
  if (format === 'clock') return formatTime(value, decimals);
  return format === 'rate' ? value.toFixed(2) : `${value}`;
}

/** Steps a second, so that it rises as a game gets faster. */
export function formatSpeed(interval: number): string {
  const steps = 1000 / interval;
  return steps.toFixed(steps < 100 ? 1 : 0);
}

export function formatPace(milliseconds: number, decimals = 1): string {
  const seconds = (Math.abs(milliseconds) / 1000).toFixed(decimals);
  return `${milliseconds < 0 ? '-' : '+'}${seconds}`;
}

const dateFormats = new Map<string, Intl.DateTimeFormat>();

export function formatDate(date: number, language: string): string {
  const format =
    dateFormats.get(language) ??
    new Intl.DateTimeFormat(language, {
      dateStyle: 'medium',
      timeStyle: 'short',
      hourCycle: 'h23',
    });
  dateFormats.set(language, format);
  return format.format(date);
}

/** A rating's, such as `1012 → 1040 (+28)`. */
export function formatChange(before: number, after: number): string {
  const sign = after < before ? '−' : '+';
  return `${before} → ${after} (${sign}${Math.abs(after - before)})`;
}
