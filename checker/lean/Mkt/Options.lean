import Mkt.Receipt
/-!
# The command line

This file is trusted only for the text of `--help`, which must not pass for a verdict. Whatever it
makes of the options, a receipt or a total names what was checked.
-/
namespace Mkt

/-- What the program is asked to do. -/
inductive Command
  | help
  | version
  | check (diagonals : Bool) (job : Job)
  | total (diagonals : Bool)

/-- The text of `--help`. -/
def helpText : String :=
"Checks a proof that a list of magic knight's tours of the 8x8 board is complete.

usage: mkt-check-lean [--board 8x8] [--sums SUMS] --prefixes A-B < PROOF
       mkt-check-lean [--board 8x8] [--sums SUMS] --part K/M < PROOF
       mkt-check-lean [--board 8x8] [--sums SUMS] --prefix CELLS < PROOF
       mkt-check-lean [--board 8x8] [--sums SUMS] --total < RECEIPTS
       mkt-check-lean --help | --version

  --sums SUMS     magic (ranks,files: the default) or diagonally-magic (ranks,files,diagonals)
  --prefixes A-B  check the proofs of the numbered prefixes A to B, or of A alone
  --part K/M      check the proofs of the prefixes whose numbers are K modulo M
  --prefix CELLS  check the proof of one prefix: the cells of 1, 64, 2, 63, ..., such as c8,e1
  --total         say whether the receipts cover every numbered prefix and, if each stands
                  below its tours, how many magic tours there are up to symmetry

A check prints each tour on a line, and then a receipt.

Exit codes: 0 accepted or covered, 1 a false proof, 2 bad usage,
            3 not covered, or the input or the output failed."

/-- Reads `--sums`, and gives whether the diagonals must be magic. -/
def readSums (text : String) : Option Bool := do
  if text == "magic" then return false
  if text == "diagonally-magic" then return true
  let kinds := text.splitOn ","
  guard (kinds.all ["ranks", "files", "diagonals"].contains)
  guard (kinds.contains "ranks" && kinds.contains "files")
  return kinds.contains "diagonals"

/-- Reads `--prefix`, and gives its cells latest first. -/
def readPrefix (text : String) : Except String (List Nat) := do
  let mut cells := []
  for name in text.splitOn "," do
    let some c := (List.range 64).find? (cellName · == name)
      | throw "--prefix is cells of the board, such as c8,e1,b6"
    if cells.contains c then throw "--prefix repeats a cell"
    if let _ :: head :: _ := cells then
      unless Knight head c do throw "--prefix has a step that is no knight's move"
    cells := c :: cells
  if cells.length < 2 then throw "--prefix needs at least two cells, such as c8,e1"
  return cells

/-- Pairs each option with its value. -/
def pairOptions : List String → Except String (List (String × String))
  | [] => return []
  | "--total" :: rest => return ("--total", "") :: (← pairOptions rest)
  | name :: rest => do
    unless ["--board", "--sums", "--prefixes", "--part", "--prefix"].contains name do
      throw s!"unknown option {name}"
    match rest with
    | [] => throw s!"{name} needs a value"
    | value :: rest => return (name, value) :: (← pairOptions rest)

/-- Reads the command line, or says what is wrong with it. -/
def readCommand (prefixCount : Nat) (arguments : List String) : Except String Command := do
  if arguments.contains "--help" then return .help
  if arguments.contains "--version" then return .version
  let options ← pairOptions arguments
  unless (options.map (·.1)).Nodup do throw "an option is given twice"
  let limits := "this checker takes only 8x8, with the sums ranks,files or ranks,files,diagonals"
  unless (options.lookup "--board").getD "8x8" == "8x8" do throw limits
  let some diagonals := readSums ((options.lookup "--sums").getD "magic") | throw limits
  match options.filter fun (name, _) => name != "--board" && name != "--sums" with
  | [("--total", _)] => return .total diagonals
  | [("--prefix", text)] => return .check diagonals (.single (← readPrefix text))
  | [("--part", text)] =>
    let some share := readPart text | throw "--part is K/M with K below M, such as 0/1000"
    return .check diagonals (.share share)
  | [("--prefixes", text)] =>
    let some share := readRange prefixCount text
      | throw s!"--prefixes is A-B with A at most B, and B at most {prefixCount - 1}"
    return .check diagonals (.share share)
  | _ => throw "give one of --prefixes, --part, --prefix and --total"

end Mkt
