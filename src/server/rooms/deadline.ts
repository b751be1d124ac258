/** What the work gives, or else `late` after so many milliseconds. */
export function within<T>(time: number, work: Promise<T>, late: T): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, time, late);
    work.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}
