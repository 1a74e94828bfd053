import Mkt.Proof.Board
/-! # The definitions are not empty: a known tour meets them -/
namespace Mkt

/-- A tour with magic rows and files, in reading order. -/
def knownNumbers : List Nat :=
  [30,  1, 52, 47, 28,  3, 54, 45,
   51, 48, 29,  2, 53, 46, 27,  4,
    8, 31, 42, 49,  6, 25, 44, 55,
   41, 50,  7, 32, 43, 56,  5, 26,
   62,  9, 20, 37, 60, 33, 24, 15,
   19, 40, 61, 12, 21, 16, 57, 34,
   10, 63, 38, 17, 36, 59, 14, 23,
   39, 18, 11, 64, 13, 22, 35, 58]

/-- Those numbers are a `Tour`. -/
def knownTour : Tour where
  number c := knownNumbers.getD c 0
  cell t := knownNumbers.idxOf t
  cell_number := by decide +kernel
  number_cell t low high := by revert low; revert t; decide +kernel
  knight t low high := by revert low; revert t; decide +kernel

/-- Its rows and files are magic. -/
theorem knownTour_magic : knownTour.Magic false :=
  ⟨by decide +kernel, by decide +kernel, nofun, nofun⟩

end Mkt
