import type { Code } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import { spotWithin, type Span, type Spot } from '../diagnostics/source-text.js';
import type { NodeId } from '../../model/effect.js';
import type { Image } from '../../model/image.js';
import type { Scalar, Tree } from './tree.js';

/** What to underline: a value, its key, both, or a part of a text. */
export type Underline = 'value' | 'key' | 'entry' | Span;

/** Where a mistake is told. */
export type Site = Pick<Place, 'complain'>;

/** A path into the merged file, whether or not anything is written there. Problems are reported through it. */
export class Place {
  private constructor(
    readonly report: Report,
    readonly tree: Tree | undefined,
    readonly parent: Place | undefined,
    /** The last step of the path. */
    readonly key: string,
    readonly id: NodeId,
  ) {}

  static root(tree: Tree, report: Report): Place {
    return new Place(report, tree, undefined, '', '');
  }

  at(step: string | number): Place {
    const { tree } = this;
    const key = String(step);
    const inner = tree?.kind === 'map' ? tree.entries.get(key) : tree?.kind === 'list' ? tree.items[+key] : undefined;
    return new Place(this.report, inner, this, key, this.parent ? `${this.id}.${key}` : key);
  }

  along(path: readonly (string | number)[]): Place {
    return path.reduce<Place>((place, step) => place.at(step), this);
  }

  /** A mistake here, or around here, has been told, so what the author meant is not known. */
  get isBroken(): boolean {
    return this.tree ? this.tree.broken === true : (this.parent?.isBroken ?? false);
  }

  /** The author wrote nothing here, not even something mistaken. */
  get isAbsent(): boolean {
    return !this.tree && !this.isBroken;
  }

  /** Whether a key that is missing here has been told of already, under another name. */
  get hadUnknownKey(): boolean {
    return this.tree?.kind === 'map' && this.tree.hadUnknownKey === true;
  }

  /** Undefined unless a scalar is written here. */
  get value(): Scalar | undefined {
    return this.tree?.kind === 'scalar' ? this.tree.value : undefined;
  }

  /** The picture that is named here, if it could be read. */
  get image(): Image | undefined {
    return this.tree?.kind === 'scalar' ? this.tree.image : undefined;
  }

  /** The keys written here, those with broken values too. */
  get keys(): string[] {
    return this.tree?.kind === 'map' ? [...this.tree.entries.keys()] : [];
  }

  /** The nearest key, by which a message can call this place: an item of a list goes by the list's. */
  get name(): string {
    return this.parent?.tree?.kind === 'list' ? this.parent.name : this.key;
  }

  spot(underline: Underline = 'value'): Spot | undefined {
    // What is missing is pointed at by the key above it, but a bare effect such as `roll` is its parent's value.
    if (!this.tree) return this.parent?.spot(this.parent.tree?.kind === 'scalar' ? 'value' : 'key');
    const { spot, keySpot } = this.tree;
    if (!spot || underline === 'key') return keySpot ?? spot;
    if (underline === 'value') return spot;
    if (underline === 'entry') return keySpot?.source === spot.source ? { ...keySpot, end: spot.end } : spot;
    return this.tree.kind === 'scalar' ? spotWithin(spot, String(this.tree.value), underline) : spot;
  }

  complain(code: Code, message: string, cure: string, underline: Underline = 'value'): void {
    this.report.add({ code, message, cure }, this.spot(underline), this.id);
  }

  /** Complains of something past which nothing more is checked. */
  refuse(code: Code, message: string, cure: string): never {
    return this.report.refuse({ code, message, cure }, this.spot(), this.id);
  }
}
