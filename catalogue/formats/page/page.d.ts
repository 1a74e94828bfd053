// The types of page.js, which `scripts/lint` checks. They are not part of the page.

/** What the page uses of a tour. `json_members` in ../records.cpp writes it. */
interface Tour {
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
  /** Its id in the document, which the page gives it. */
  anchor: string;
}

type TourTest = (tour: Tour) => boolean;
type Point = { x: number; y: number };
type Attributes = Record<string, string | number>;
type Child = Node | string;
type ElementMaker = (tag: string, attributes: Attributes, ...children: Child[]) => Element;

/** The elements of page.html, by id. */
interface Elements {
  tours: HTMLScriptElement;
  controls: HTMLFormElement;
  class: HTMLSelectElement;
  code: HTMLSelectElement;
  order: HTMLSelectElement;
  search: HTMLInputElement;
  status: HTMLElement;
  previous: HTMLButtonElement;
  next: HTMLButtonElement;
  paths: HTMLElement;
}
