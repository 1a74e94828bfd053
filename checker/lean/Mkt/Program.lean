import Mkt.Options
import Mkt.Version
import Std.Internal.UV.System
/-!
# Input and output

This file is trusted. It prints a receipt only if `Accepts` of `Theorems.lean` holds, `covered` only
if `missing` is empty, and `classes` only if it also has the boards of every receipt.
-/
namespace Mkt

-- Lean would give `main` a stack of 1 GB, which a limit on address space may not allow.
builtin_initialize Std.Internal.UV.System.osSetenv "LEAN_STACK_SIZE_KB" "65536"

/-- Reports on standard error, if that can be written, and gives the exit code. -/
def fail (code : UInt32) (message : String) : BaseIO UInt32 := do
  discard (IO.eprintln s!"mkt-check-lean: {message}").toBaseIO
  return code

/-- Checks the proof on standard input, and prints its tours and its receipt. -/
def check (machine : Machine) (diagonals : Bool) (job : Job) : IO UInt32 := do
  let input ← IO.getStdin
  let mut state := machine.start diagonals job
  repeat
    let piece ← input.read 32768
    if piece.isEmpty then break
    match machine.feed state piece with
    | .error reason => return ← fail 1 s!"rejected: {reason}"
    | .ok next => state := next
  match machine.finish state with
  | .error reason => fail 1 s!"rejected: {reason}"
  | .ok boards =>
    for board in boards do IO.println (boardLine board)
    IO.println (receipt diagonals job (machine.records state) boards.length)
    return 0

/-- Counts the classes among the boards of receipts that cover the problem, or says why not. -/
def printClasses (machine : Machine) (diagonals : Bool) (tally : Tally) : IO UInt32 := do
  if let some share := tally.miscounted then
    return ← fail 0 s!"no count: the tours above the receipt for {(Job.share share).name} are \
      not as many as it says"
  let some count := machine.classes diagonals tally.boards
    | fail 0 "no count: a board is no magic tour"
  IO.println s!"classes {count}"
  return 0

/-- Says whether the receipts on standard input cover every numbered prefix. -/
def total (machine : Machine) (diagonals : Bool) : IO UInt32 := do
  let input ← IO.getStdin
  let mut tally : Tally := {}
  repeat
    let line ← input.getLine
    if line.isEmpty then break
    tally := tally.read machine.prefixCount diagonals line
  let whole := s!"{problemName diagonals} prefixes {machine.prefixCount}"
  match machine.missing tally.shares with
  | [] =>
    IO.println s!"covered {whole}"
    printClasses machine diagonals tally
  | first :: rest =>
    IO.println s!"uncovered {whole} missing {rest.length + 1} first {first}"
    return 3

/-- Does what the command line asks, and gives the exit code. -/
def run (machine : Machine) (arguments : List String) : IO UInt32 := do
  match readCommand machine.prefixCount arguments with
  | .error reason => fail 2 s!"{reason}; see --help"
  | .ok .help => IO.println helpText; return 0
  | .ok .version => IO.println s!"mkt-check-lean sha256 {sourcesSha256}"; return 0
  | .ok (.check diagonals job) => check machine diagonals job
  | .ok (.total diagonals) => total machine diagonals

/-- Lean would turn an uncaught error into exit code 1, which here means a false proof. -/
def program (machine : Machine) (_ : machine.Sound) (arguments : List String) : IO UInt32 := do
  try
    let code ← run machine arguments
    (← IO.getStdout).flush
    return code
  catch error => fail 3 s!"the input or the output failed: {error}"

end Mkt
