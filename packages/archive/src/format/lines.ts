/** A waiting line for each key, in which work runs in the order of joining. */
export class Lines {
  /** The last work of each line. It never rejects. */
  private readonly ends = new Map<string, Promise<unknown>>();

  async join<T>(key: string, work: () => Promise<T>): Promise<T> {
    const result = Promise.resolve(this.ends.get(key)).then(work);
    const settled = result.catch(() => {});
    this.ends.set(key, settled);
    try {
      return await result;
    } finally {
      if (this.ends.get(key) === settled) this.ends.delete(key);
    }
  }

  /** Resolves when all that has joined so far has ended. */
  async drained(): Promise<void> {
    await Promise.all(this.ends.values());
  }
}
