import Mkt.Spec
/-!
# What the checker's receipts prove

This file is trusted. It says what the program asks of a checker, and which theorems must hold of
that. `Mkt/Checker/` has such a checker, and `Mkt/Proof/` proves the theorems. No trusted file
imports those but `Main.lean`, so nothing in them can change what is said here.
-/
namespace Mkt

/-- Some of the numbered prefixes: what a receipt is for. -/
inductive Share
  /-- The prefixes `first` to `last`. -/
  | range (first last : Nat)
  /-- The prefixes whose numbers are `index` modulo `parts`. -/
  | part (index parts : Nat)

/-- What one run of the checker is for. -/
inductive Job
  | share (share : Share)
  /-- Any one prefix, latest cell first. Its receipt does not count towards a total. -/
  | single (cells : List Nat)

/-- All that the program asks of a checker. A board is a byte for each cell. -/
structure Machine where
  State : Type
  start : (diagonals : Bool) → Job → State
  /-- Takes the next piece of the proof, or says why the proof is false. -/
  feed : State → ByteArray → Except String State
  /-- Gives the boards to print, or says why the proof is false. -/
  finish : State → Except String (List ByteArray)
  records : State → Nat
  prefixCount : Nat
  /-- The numbers of the prefixes that are in none of the shares. -/
  missing : List Share → List Nat
  /-- How many boards there are up to symmetry, or `none` if one is no magic tour. -/
  classes : (diagonals : Bool) → List ByteArray → Option Nat

/-- Fed some pieces of input, the machine accepts them and gives these boards. That is when `check`
in `Program.lean` prints the boards and a receipt. -/
def Machine.Accepts (machine : Machine) (diagonals : Bool) (job : Job) (boards : List ByteArray) :
    Prop :=
  ∃ (pieces : List ByteArray) (state : machine.State),
    pieces.foldlM machine.feed (machine.start diagonals job) = .ok state ∧
      machine.finish state = .ok boards

/-- The machine accepted each of some shares, which leave out no prefix, and all that it printed for
them is among the boards. That is what `covered` says, if the receipts are the program's own. -/
def Machine.Covers (machine : Machine) (diagonals : Bool) (boards : List ByteArray) : Prop :=
  ∃ shares, machine.missing shares = [] ∧
    ∀ share ∈ shares, ∃ printed ⊆ boards, machine.Accepts diagonals (.share share) printed

/-- A numbering of the cells is one of the boards. -/
def Printed (boards : List ByteArray) (number : Nat → Nat) : Prop :=
  ∃ board ∈ boards, ∀ c, c < 64 → (board.get! c).toNat = number c

/-- A numbering is like one of the boards. -/
def Listed (boards : List ByteArray) (number : Nat → Nat) : Prop :=
  ∃ image, Printed boards image ∧ Alike number image

/-- The numbers in the order of a prefix: 1, 64, 2, 63 and so on. -/
def numberAt (place : Nat) : Nat := if place % 2 = 1 then 64 - place / 2 else place / 2 + 1

/-- The tour's prefix of this length, latest cell first. -/
def Tour.opening (tour : Tour) : (length : Nat) → List Nat
  | 0 => []
  | length + 1 => tour.cell (numberAt length) :: tour.opening length

/-- The theorems. The program takes no machine without their proofs. -/
structure Machine.Sound (machine : Machine) : Prop where
  every_magic_tour_is_listed : ∀ {diagonals boards}, machine.Covers diagonals boards →
    ∀ tour : Tour, tour.Magic diagonals → Listed boards tour.number
  no_diagonally_magic_tour : machine.Covers true [] → ¬∃ tour : Tour, tour.Magic true
  every_board_is_a_magic_tour : ∀ {diagonals boards count},
    machine.classes diagonals boards = some count →
      ∀ board ∈ boards, ∃ tour : Tour, tour.Magic diagonals ∧ Printed [board] tour.number
  /-- This is what `classes` says. -/
  classes_are_exact : ∀ {diagonals boards count}, machine.Covers diagonals boards →
    machine.classes diagonals boards = some count → HasClasses diagonals count
  every_tour_of_prefix_is_printed : ∀ {diagonals boards length} (tour : Tour),
    tour.Magic diagonals → 2 ≤ length → length ≤ 64 →
      machine.Accepts diagonals (.single (tour.opening length)) boards → Printed boards tour.number

end Mkt
