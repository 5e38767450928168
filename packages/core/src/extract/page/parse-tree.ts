import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { OPAQUE_ENDS } from "./nesting";
import type { Tree } from "./tree";
import { TreeBuilder } from "./tree-builder";

/**
 * The one pass over a page. It takes htmlparser2's tokenizer without its parser, whose stack makes
 * deep nesting quadratic, and it jumps over scripts, styles and drawings with a native search.
 */
export function parseTree(html: string): Tree {
  return new TreeReader(html).read();
}

class TreeReader implements TokenizerCallbacks {
  private readonly builder: TreeBuilder;
  private tokenizer = new Tokenizer({ decodeEntities: false }, this);
  /** The tokenizer counts from where it was last restarted. */
  private base = 0;
  private restartAt = -1;
  private hasUnclosedDrawing = false;
  private tag = "";
  private tagStart = 0;
  private attributes: string[] = [];
  private value = "";

  constructor(private readonly html: string) {
    this.builder = new TreeBuilder(html);
  }

  read(): Tree {
    for (this.restartAt = 0; this.restartAt >= 0; ) {
      this.base = this.restartAt;
      this.restartAt = -1;
      // Its reset() would remember that it is inside a script.
      this.tokenizer = new Tokenizer({ decodeEntities: false }, this);
      this.tokenizer.write(this.html.slice(this.base));
    }
    this.tokenizer.end();
    return this.builder.finish();
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.slice(start, end).toLowerCase();
    this.tagStart = this.base + start - 1;
    this.attributes = [];
  }

  onattribname(start: number, end: number): void {
    this.attributes.push(this.slice(start, end).toLowerCase());
    this.value = "";
  }

  onattribdata(start: number, end: number): void {
    this.value += this.slice(start, end);
  }

  onattribend(): void {
    this.attributes.push(this.value);
  }

  onopentagend(end: number): void {
    const contentStart = this.base + end + 1;
    const element = this.builder.open(this.tag, this.attributes, this.tagStart, contentStart);
    const ending = OPAQUE_ENDS.get(this.tag);
    if (!ending || (this.tag === "svg" && this.hasUnclosedDrawing)) return;
    ending.lastIndex = contentStart;
    const contentEnd = ending.exec(this.html)?.index;
    if (contentEnd === undefined && this.tag === "svg") {
      this.hasUnclosedDrawing = true;
      return;
    }
    this.restartAt = contentEnd ?? this.html.length;
    element.source = this.html.slice(contentStart, this.restartAt);
    this.tokenizer.pause();
  }

  onselfclosingtag(end: number): void {
    if (this.tag !== "svg") {
      this.onopentagend(end);
      return;
    }
    this.builder.open(this.tag, this.attributes, this.tagStart, this.base + end + 1);
    this.builder.close(this.tag, this.base + end + 1);
  }

  onclosetag(start: number, end: number): void {
    this.builder.close(this.slice(start, end).toLowerCase(), this.base + end + 1);
  }

  ontext(start: number, end: number): void {
    if (this.restartAt < 0 && start >= 0) this.builder.text(this.base + start, this.base + end);
  }

  onattribentity(): void {}
  ontextentity(): void {}
  oncdata(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  private slice(start: number, end: number): string {
    return this.html.slice(this.base + start, this.base + end);
  }
}
