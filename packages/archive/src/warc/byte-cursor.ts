import { CUT_SHORT, type Piece } from "./file-pieces";

/** Bytes are missing or make no sense here. Reading can go on at the next record. */
export class BrokenInputError extends Error {}

/** Reads forward through pieces. It throws `BrokenInputError` once at each gap, and then stands after it. */
export class ByteCursor {
  private buffer: Buffer = Buffer.alloc(0);
  private gap: Error | null = null;

  constructor(private readonly pieces: AsyncIterator<Piece>) {}

  /** The bytes ahead, and at least `count` of them unless a gap or the end comes first. */
  async peek(count: number): Promise<Buffer> {
    while (this.buffer.length < count && !this.gap) {
      const next = await this.pieces.next();
      if (next.done) break;
      if (next.value instanceof Error) this.gap = next.value;
      else this.buffer = this.buffer.length === 0 ? next.value : Buffer.concat([this.buffer, next.value]);
    }
    return this.buffer;
  }

  async isAtEnd(): Promise<boolean> {
    return (await this.peek(1)).length === 0 && !this.gap;
  }

  async take(count: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    await this.advance(count, (part) => parts.push(part));
    return Buffer.concat(parts);
  }

  async advance(count: number, onBytes: (bytes: Buffer) => void = () => {}): Promise<void> {
    for (let left = count; left > 0; ) {
      const part = (await this.peek(1)).subarray(0, left);
      if (part.length === 0) {
        const reason = this.gap?.message ?? CUT_SHORT;
        this.gap = null;
        throw new BrokenInputError(reason);
      }
      onBytes(part);
      this.buffer = this.buffer.subarray(part.length);
      left -= part.length;
    }
  }

  /** Moves to the next `mark` or to the end, passing over gaps. */
  async seek(mark: string): Promise<void> {
    while (!(await this.isAtEnd())) {
      const bytes = await this.peek(mark.length);
      const found = bytes.indexOf(mark);
      if (found >= 0) return this.advance(found);
      if (bytes.length >= mark.length) {
        this.buffer = bytes.subarray(1 - mark.length);
      } else {
        this.buffer = Buffer.alloc(0);
        this.gap = null;
      }
    }
  }
}
