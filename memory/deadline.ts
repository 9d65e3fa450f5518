/** What `work` gives or, after `ms`, what `otherwise` gives or throws. The work itself goes on. */
export function within<Output>(ms: number, work: Promise<Output>, otherwise: () => Output): Promise<Output> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(Promise.resolve().then(otherwise)), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
