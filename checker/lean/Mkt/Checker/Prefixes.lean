import Mkt.Checker.Node
import Mkt.Theorems
/-!
# The numbered prefixes, and whether some receipts cover them

A prefix is the cells of the numbers 1, 64, 2, 63 and so on. It is kept latest cell first.
-/
namespace Mkt

/-- The node that a prefix leads to. -/
def Node.ofPrefix : List Nat → Node
  | [] => .empty
  | c :: earlier => (ofPrefix earlier).after (earlier.length % 2 == 1) c

/-- Bit 0 of a symmetry flips the rows, bit 1 mirrors the files, and bit 2 then transposes. -/
def image (symmetry c : Nat) : Nat :=
  let row := if symmetry % 2 = 1 then 7 - c / 8 else c / 8
  let file := if symmetry / 2 % 2 = 1 then 7 - c % 8 else c % 8
  if symmetry / 4 % 2 = 1 then 8 * file + row else 8 * row + file

/-- Whether two cells can be the ends of a tour, and are the least of their images. -/
def areLeastEnds (first last : Nat) : Bool :=
  colour first != colour last && (List.range 8).all fun symmetry =>
    64 * first + last ≤ 64 * image symmetry first + image symmetry last &&
      64 * first + last ≤ 64 * image symmetry last + image symmetry first

/-- The prefixes that are one cell longer. -/
def extensions : List Nat → List (List Nat)
  | cells@(_ :: head :: _) => ((neighbours head).filter (!cells.contains ·)).map (· :: cells)
  | _ => []

/-- The prefixes that are two least ends and so many more cells. -/
def prefixesAfter : (more : Nat) → List (List Nat)
  | 0 => (List.range 64).flatMap fun first =>
    ((List.range 64).filter (areLeastEnds first)).map ([·, first])
  | more + 1 => (prefixesAfter more).flatMap extensions

/-- The numbered prefixes, of six cells. -/
@[irreducible] def prefixes : Array (List Nat) := (prefixesAfter 4).toArray

/-- The numbers of a share's prefixes, in order. -/
def Share.numbers : Share → List Nat
  | .range first last => List.range' first (last + 1 - first)
  | .part index parts => List.range' index ((prefixes.size + parts - 1 - index) / parts) parts

/-- A share's prefixes, in order. -/
def Share.prefixes (share : Share) : List (List Nat) := share.numbers.filterMap (Mkt.prefixes[·]?)

/-- The prefixes whose proofs a job reads. -/
def Job.prefixes : Job → List (List Nat)
  | .share s => s.prefixes
  | .single cells => [cells]

/-- Marks some numbers as covered. -/
def mark (covered : Array Bool) (numbers : List Nat) : Array Bool :=
  numbers.foldl (·.setIfInBounds · true) covered

/-- The numbers of the prefixes that are in none of the shares. -/
def missing (shares : List Share) : List Nat :=
  let covered := shares.foldl (mark · ·.numbers) (Array.replicate prefixes.size false)
  (List.range prefixes.size).filter (covered[·]? != some true)

end Mkt
