import Mkt.Theorems
/-!
# Receipts as text

This file is trusted: `--total` must read a share only from a line that `receipt` wrote for it, and
must have all the boards that were printed with it.
-/
namespace Mkt

/-- The name of a cell, such as `a8` for cell 0. -/
def cellName (c : Nat) : String := s!"{Char.ofNat ('a'.toNat + c % 8)}{8 - c / 8}"

/-- A job as a receipt names it. -/
def Job.name : Job → String
  | .share (.range first last) => s!"prefixes {first}-{last}"
  | .share (.part index parts) => s!"part {index}/{parts}"
  | .single cells => s!"prefix {",".intercalate (cells.reverse.map cellName)}"

/-- A problem as a receipt names it. -/
def problemName (diagonals : Bool) : String :=
  if diagonals then "8x8 ranks,files,diagonals" else "8x8 ranks,files"

/-- A board as it is printed. -/
def boardLine (board : ByteArray) : String := " ".intercalate (board.toList.map toString)

/-- The receipt for a proof that was accepted. -/
def receipt (diagonals : Bool) (job : Job) (records tours : Nat) : String :=
  s!"checked {problemName diagonals} {job.name} records {records} tours {tours}"

/-- Reads a number that is only digits. -/
def readNumber (text : String) : Option Nat := if text.all Char.isDigit then text.toNat? else none

/-- Reads `A-B` or `A`, which must be a range of the numbered prefixes. -/
def readRange (prefixCount : Nat) (text : String) : Option Share := do
  let ends ← (text.splitOn "-").mapM readNumber
  let (first, last) := (← ends.head?, ← ends.getLast?)
  guard (ends.length ≤ 2 ∧ first ≤ last ∧ last < prefixCount)
  return .range first last

/-- Reads `K/M`, with `K` below `M`. -/
def readPart (text : String) : Option Share := do
  let [index, parts] ← (text.splitOn "/").mapM readNumber | none
  guard (index < parts)
  return .part index parts

/-- Reads the words of a board. -/
def readBoard (words : List String) : Option ByteArray := do
  let numbers ← words.mapM readNumber
  guard (numbers.length = 64 ∧ numbers.all (· ≤ 64))
  return (numbers.map Nat.toUInt8).toByteArray

/-- The share and the count of tours, if a line starts with the very words of a receipt for this
problem. -/
def readReceipt (prefixCount : Nat) (diagonals : Bool) (words : List String) :
    Option (Share × Nat) := do
  let [_, _, _, _, name, _, records, _, tours] := words.take 9 | none
  let share ← readPart name <|> readRange prefixCount name
  let tours ← readNumber tours
  let expected := receipt diagonals (.share share) (← readNumber records) tours
  guard (" ".intercalate (words.take 9) == expected)
  return (share, tours)

/-- What some lines say about one problem. A receipt's boards stand between it and the receipt
before it, as they were printed. -/
structure Tally where
  shares : List Share := []
  /-- The boards of those shares. -/
  boards : List ByteArray := []
  /-- The boards since the last receipt. -/
  unclaimed : List ByteArray := []
  /-- The first share whose receipt does not count its boards. -/
  miscounted : Option Share := none

/-- Takes in one more line. Any but a board or a receipt is passed over. -/
def Tally.read (tally : Tally) (prefixCount : Nat) (diagonals : Bool) (line : String) : Tally :=
  let words := line.trimAscii.toString.splitOn " "
  if let some board := readBoard words then { tally with unclaimed := board :: tally.unclaimed }
  else if let some (share, tours) := readReceipt prefixCount diagonals words then
    let isCounted := tally.unclaimed.length == tours && tally.unclaimed.eraseDups.length == tours
    { shares := share :: tally.shares
      boards := tally.unclaimed ++ tally.boards
      miscounted := tally.miscounted <|> if isCounted then none else some share }
  -- The boards above it are of another problem, or of a single prefix.
  else if words.head? == some "checked" then { tally with unclaimed := [] }
  else tally

end Mkt
