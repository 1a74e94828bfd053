/-!
# What a magic knight's tour is

This file is trusted. The cells are 0 to 63 in reading order: cell `c` is in row `c / 8` and file
`c % 8`.
-/
namespace Mkt

/-- How far apart two numbers are. -/
def gap (x y : Nat) : Nat := max x y - min x y

/-- Two cells are a knight's move apart. -/
def Knight (c d : Nat) : Prop :=
  (gap (c / 8) (d / 8) = 1 ∧ gap (c % 8) (d % 8) = 2) ∨
    (gap (c / 8) (d / 8) = 2 ∧ gap (c % 8) (d % 8) = 1)

/-- That can be computed. -/
instance {c d : Nat} : Decidable (Knight c d) := by unfold Knight; infer_instance

/-- A bijection between the cells and the numbers 1 to 64, each a knight's move from the last. -/
structure Tour where
  number : Nat → Nat
  cell : Nat → Nat
  cell_number : ∀ c, c < 64 → 1 ≤ number c ∧ number c ≤ 64 ∧ cell (number c) = c
  number_cell : ∀ t, 1 ≤ t → t ≤ 64 → cell t < 64 ∧ number (cell t) = t
  knight : ∀ t, 1 ≤ t → t < 64 → Knight (cell t) (cell (t + 1))

/-- The sum of eight terms. -/
def sum8 (f : Nat → Nat) : Nat := f 0 + f 1 + f 2 + f 3 + f 4 + f 5 + f 6 + f 7

/-- Every row and file adds to 260, and if `diagonals` is true, so do both long diagonals. -/
structure Tour.Magic (tour : Tour) (diagonals : Bool) : Prop where
  rows : ∀ row, row < 8 → sum8 (fun file => tour.number (8 * row + file)) = 260
  files : ∀ file, file < 8 → sum8 (fun row => tour.number (8 * row + file)) = 260
  falling : diagonals → sum8 (fun i => tour.number (9 * i)) = 260
  rising : diagonals → sum8 (fun i => tour.number (7 * i + 7)) = 260

/-- Swaps the top and the bottom of the board. -/
def flip (c : Nat) : Nat := 8 * (7 - c / 8) + c % 8

/-- Swaps the left and the right of the board. -/
def mirror (c : Nat) : Nat := 8 * (c / 8) + (7 - c % 8)

/-- Swaps the rows and the files. -/
def transpose (c : Nat) : Nat := 8 * (c % 8) + c / 8

/-- Reflections and numbering backwards make the second numbering of the cells from the first. -/
inductive Alike : (Nat → Nat) → (Nat → Nat) → Prop
  | same {a b} : (∀ c, c < 64 → a c = b c) → Alike a b
  | reflected {a b} (reflection) : reflection ∈ [flip, mirror, transpose] →
      Alike (fun c => a (reflection c)) b → Alike a b
  | backwards {a b} : Alike (fun c => 65 - a c) b → Alike a b

/-- There are exactly `count` magic tours up to symmetry: so many, of which no two are alike, and
every magic tour is like one of them. -/
def HasClasses (diagonals : Bool) (count : Nat) : Prop :=
  ∃ tours : List Tour, tours.length = count ∧ (∀ tour ∈ tours, tour.Magic diagonals) ∧
    tours.Pairwise (fun a b => ¬Alike a.number b.number ∧ ¬Alike b.number a.number) ∧
    ∀ tour : Tour, tour.Magic diagonals → ∃ listed ∈ tours, Alike tour.number listed.number

end Mkt
