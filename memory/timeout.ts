/** Waits for `work`, but no longer than `ms`: the result is then `late`'s. The work itself is not stopped. */
export function within<Output>(ms: number, work: Promise<Output>, late: () => Output): Promise<Output> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => void Promise.resolve().then(late).then(resolve, reject), ms);
    void work.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
