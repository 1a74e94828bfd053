import Mkt.Checker.Prefixes
/-! # Counting boards up to symmetry -/
namespace Mkt

/-- The number on a cell. -/
def numberOn (board : ByteArray) (c : Nat) : Nat := (board.get! c).toNat

/-- The first cell with a number, or 64. -/
def cellWith (board : ByteArray) (t : Nat) : Nat := (List.range 64).findIdx (numberOn board · == t)

/-- Whether a board meets the terms of `Tour`. -/
def isTour (board : ByteArray) : Bool :=
  let number := numberOn board
  let cell := cellWith board
  decide (∀ c ∈ List.range 64, 1 ≤ number c ∧ number c ≤ 64 ∧ cell (number c) = c) &&
    decide (∀ t ∈ List.range 65, 1 ≤ t → cell t < 64 ∧ number (cell t) = t) &&
    decide (∀ t ∈ List.range 64, 1 ≤ t → Knight (cell t) (cell (t + 1)))

/-- Whether a board meets the terms of `Tour.Magic`. -/
def isMagic (diagonals : Bool) (board : ByteArray) : Bool :=
  let number := numberOn board
  decide (∀ row ∈ List.range 8, sum8 (fun file => number (8 * row + file)) = 260) &&
    decide (∀ file ∈ List.range 8, sum8 (fun row => number (8 * row + file)) = 260) &&
    decide (diagonals → sum8 (fun i => number (9 * i)) = 260) &&
    decide (diagonals → sum8 (fun i => number (7 * i + 7)) = 260)

/-- One of the sixteen images of a numbering. -/
def variant (symmetry : Nat) (isBackwards : Bool) (number : Nat → Nat) (c : Nat) : Nat :=
  if isBackwards then 65 - number (image symmetry c) else number (image symmetry c)

/-- Whether the second board is an image of the first. -/
def areAlike (a b : ByteArray) : Bool :=
  (List.range 8).any fun symmetry => [false, true].any fun isBackwards =>
    (List.range 64).all fun c => variant symmetry isBackwards (numberOn a) c == numberOn b c

/-- The last board of each class. -/
def oneOfEach : List ByteArray → List ByteArray
  | [] => []
  | board :: boards =>
    let others := oneOfEach boards
    if others.any (areAlike board) then others else board :: others

/-- How many boards there are up to symmetry, or `none` if one is no magic tour. -/
def classes (diagonals : Bool) (boards : List ByteArray) : Option Nat :=
  if boards.all fun board => isTour board && isMagic diagonals board
  then some (oneOfEach boards).length else none

end Mkt
