// The types of the page's scripts, which `scripts/lint` checks. They are not part of the page.

/** What the page uses of a tour. `listing_json` in ../records.cpp writes it. */
interface TourRecord {
  name: string;
  path: string;
  title?: string;
  grid: number[][];
  kind: string;
  closed: boolean;
  code: string;
  symmetry: string;
  cyclic: boolean;
  magic_shifts: number[];
  diagonal_shifts: number[];
  rank_sums: number[];
  file_sums: number[];
  diagonal_sums: number[];
  ranks_magic: boolean;
  files_magic: boolean;
  magic_diagonals: number;
  diagonal_distance: number | null;
  centre_magic: boolean;
  regular: boolean;
  quartes: Record<"square" | "diamond" | "beverley" | "irregular", number> | null;
  published: { name: string | null; discoverer: string; source: string } | null;
}

interface Tour extends TourRecord {
  /** The names of those that it has. */
  properties: string[];
  /** Its name, made unique on the page. */
  anchor: string;
  /** From 1, among the tours of the page. */
  family: number;
}

/** An entry of ../../listing.cpp. */
interface Property {
  name: string;
  label: string;
  meaning: string;
}

/** `holdings_json` in ../page.cpp writes it. */
interface Holdings {
  properties: Property[];
  /** That of each tour. */
  families: number[];
  /** The tours that the page was given. It may hold fewer. */
  total: number;
}

interface Filter {
  /** Words of `--where`. */
  where: string[];
  code: string;
  find: string;
}

/** What "Find" looks in. All its text is searchable(). */
interface Index {
  texts: Map<Tour, string>;
  /** The phrases that hold together even if no card has them, with # for each number. */
  forms: string;
}

/** A tour beside the first of its family. */
interface Likeness {
  tour: Tour;
  /** The moves that the first lacks, each by the number that it leaves. Null for the first itself. */
  unlike: number[] | null;
}

/** What the browser's history keeps with an address. */
interface Visit {
  /** The card whose link led away from here, if one did. */
  leftFrom: string;
}

/** What the reader has asked to see. The address holds all of it. */
interface View extends Filter {
  order: string;
  /** From 1. */
  page: number;
  /** The name that a link points at. */
  tour: string;
}

/** Tours of one path or family that stand together; or, without a heading, a single tour. */
type Group = { members: Tour[]; heading: string };
type Condition = (tour: Tour) => boolean;
type Form = "numbers" | "path";
type Point = { x: number; y: number };
type Attributes = Record<string, string | number>;
type Child = Node | string;
type HtmlMaker = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes,
  ...children: Child[]
) => HTMLElementTagNameMap[Tag];

/** The elements of page.html, by id. */
interface Elements {
  holdings: HTMLScriptElement;
  tours: HTMLScriptElement;
  result: HTMLElement;
  help: HTMLElement;
  terms: HTMLElement;
  complaint: HTMLElement;
  browser: HTMLElement;
  controls: HTMLFormElement;
  where: HTMLFieldSetElement;
  find: HTMLInputElement;
  code: HTMLSelectElement;
  order: HTMLSelectElement;
  chosen: HTMLElement;
  status: HTMLElement;
  filter: HTMLElement;
  reset: HTMLAnchorElement;
  downloads: HTMLElement;
  "save-text": HTMLButtonElement;
  "save-json": HTMLButtonElement;
  "pages-above": HTMLElement;
  "pages-below": HTMLElement;
  families: HTMLElement;
  cards: HTMLElement;
}
