import {DATA_GLOBAL} from '../../games/bots/cup_report.ts';

/** Runs one of the tournament's scripts. Resolves to nothing if it is missing. */
export function readData<Data>(src: string): Promise<Data | undefined> {
  const script = document.createElement('script');
  return new Promise<Data | undefined>(resolve => {
    script.onload = (): void => resolve(Reflect.get(window, DATA_GLOBAL));
    script.onerror = (): void => resolve(undefined);
    script.src = `${src}?at=${Date.now()}`;
    document.head.append(script);
  }).finally(() => script.remove());
}
