import Mkt.Checker.Prefixes
import Mkt.Proof.Board
/-! # Every magic tour has an image with least ends -/
namespace Mkt

/-- The three reflections that make all the symmetries. -/
abbrev reflections : List (Nat → Nat) := [flip, mirror, transpose]

variable {tour : Tour} {diagonals : Bool} {boards : List ByteArray}
variable {reflection : Nat → Nat} {c : Nat}

/-- A reflection maps cells to cells, and undoes itself. -/
theorem reflect_twice (mem : reflection ∈ reflections) (hc : c < 64) :
    reflection c < 64 ∧ reflection (reflection c) = c := by
  revert c; revert reflection; decide +kernel

/-- A reflection keeps knight's moves. -/
theorem Knight.reflect {d} (knight : Knight c d) (mem : reflection ∈ reflections) (hc : c < 64)
    (hd : d < 64) : Knight (reflection c) (reflection d) := by
  obtain ⟨k, hk, can, rfl⟩ := knight.exists_move hc hd
  clear knight hd
  revert can; revert k; revert c; revert reflection; decide +kernel

/-- The reflection of a tour. -/
def Tour.reflect (tour : Tour) (mem : reflection ∈ reflections) : Tour where
  number c := tour.number (reflection c)
  cell t := reflection (tour.cell t)
  cell_number c hc := by
    have ⟨lt, twice⟩ := reflect_twice mem hc
    have ⟨low, high, inverse⟩ := tour.cell_number _ lt
    exact ⟨low, high, by rw [inverse, twice]⟩
  number_cell t low high := by
    have ⟨hc, inverse⟩ := tour.number_cell t low high
    have ⟨lt, twice⟩ := reflect_twice mem hc
    exact ⟨lt, by rw [twice, inverse]⟩
  knight t low high := (tour.knight t low high).reflect mem
    (tour.number_cell t low (by omega)).1 (tour.number_cell _ (by omega) high).1

/-- A tour numbered backwards. -/
def Tour.reverse (tour : Tour) : Tour where
  number c := 65 - tour.number c
  cell t := tour.cell (65 - t)
  cell_number c hc := by
    have := tour.cell_number c hc
    rw [show 65 - (65 - tour.number c) = tour.number c by omega]
    omega
  number_cell t low high := by
    have := tour.number_cell (65 - t)
    omega
  knight t low high := by
    rw [show 65 - t = 65 - (t + 1) + 1 by omega]
    exact (tour.knight _ (by omega) (by omega)).symm

/-- A reflection maps each magic line to a magic line. -/
theorem Tour.Magic.reflect (magic : tour.Magic diagonals) (mem : reflection ∈ reflections) :
    (tour.reflect mem).Magic diagonals := by
  have cases := mem
  simp only [List.mem_cons, List.not_mem_nil, or_false] at cases
  refine ⟨fun i hi => ?_, fun i hi => ?_, fun asked => ?_, fun asked => ?_⟩
  iterate 2
    have lines := And.intro (And.intro (magic.rows i hi) (magic.rows (7 - i) (by omega)))
      (And.intro (magic.files i hi) (magic.files (7 - i) (by omega)))
    rcases cases with rfl | rfl | rfl <;> cases below8 hi <;>
      simp [Tour.reflect, sum8, flip, mirror, transpose] at lines ⊢ <;> omega
  iterate 2
    have lines := And.intro (magic.falling asked) (magic.rising asked)
    rcases cases with rfl | rfl | rfl <;>
      simp [Tour.reflect, sum8, flip, mirror, transpose] at lines ⊢ <;> omega

/-- Numbering backwards keeps every line magic. -/
theorem Tour.Magic.reverse (magic : tour.Magic diagonals) : tour.reverse.Magic diagonals := by
  have line (cell : Nat → Nat) (onBoard : ∀ i, i < 8 → cell i < 64)
      (sum : sum8 (fun i => tour.number (cell i)) = 260) :
      sum8 (fun i => 65 - tour.number (cell i)) = 260 := by
    have small i (hi : i < 8) := (tour.cell_number _ (onBoard i hi)).2.1
    simp only [Nat.forall_lt_succ_right] at small
    simp only [sum8] at sum ⊢
    omega
  exact ⟨fun row lt => line _ (by omega) (magic.rows row lt),
    fun file lt => line _ (by omega) (magic.files file lt),
    fun asked => line _ (by omega) (magic.falling asked),
    fun asked => line _ (by omega) (magic.rising asked)⟩

/-- The colours of a tour's cells alternate. -/
theorem Tour.colour_cell (tour : Tour) (steps) (short : steps < 64) :
    colour (tour.cell (steps + 1)) = (colour (tour.cell 1) + steps) % 2 := by
  induction steps with
  | zero => simp [colour]
  | succ steps ih =>
    have hc := (tour.number_cell (steps + 1) (by omega) (by omega)).1
    have ⟨k, hk, can, leads⟩ := (tour.knight (steps + 1) (by omega) (by omega)).exists_move hc
      (tour.number_cell _ (by omega) (by omega)).1
    rw [← leads, colour_target hc hk can, ih (by omega)]
    omega

/-- A board is like itself. -/
theorem Listed.itself {number} (printed : Printed boards number) : Listed boards number :=
  ⟨number, printed, .same fun _ _ => rfl⟩

/-- It is enough to list a reflection. -/
theorem Listed.reflected {number : Nat → Nat} (reflection) (mem : reflection ∈ reflections) :
    Listed boards (fun c => number (reflection c)) → Listed boards number :=
  fun ⟨image, printed, alike⟩ => ⟨image, printed, .reflected reflection mem alike⟩

/-- It is enough to list the numbering backwards. -/
theorem Listed.backwards {number : Nat → Nat} :
    Listed boards (fun c => 65 - number c) → Listed boards number :=
  fun ⟨image, printed, alike⟩ => ⟨image, printed, .backwards alike⟩

/-- Each symmetry is made of the three reflections. -/
theorem image_eq_reflections : ∀ s, s < 8 → ∀ c, c < 64 → image s c =
    (if s / 4 % 2 = 1 then transpose else id)
      ((if s / 2 % 2 = 1 then mirror else id) ((if s % 2 = 1 then flip else id) c)) := by
  decide +kernel

/-- The image of a magic tour under a symmetry is magic, and it is enough to list that. -/
theorem Tour.Magic.exists_image (magic : tour.Magic diagonals) (boards) {symmetry}
    (hs : symmetry < 8) : ∃ other : Tour, other.Magic diagonals ∧
      (Listed boards other.number → Listed boards tour.number) ∧
      ∀ t, 1 ≤ t → t ≤ 64 → other.cell t = image symmetry (tour.cell t) := by
  have reflectIf {tour : Tour} (magic : tour.Magic diagonals) (bit : Nat) (reflection)
      (mem : reflection ∈ reflections) : ∃ other : Tour, other.Magic diagonals ∧
        (Listed boards other.number → Listed boards tour.number) ∧
        ∀ t, other.cell t = (if bit = 1 then reflection else id) (tour.cell t) := by
    split
    · exact ⟨tour.reflect mem, magic.reflect mem, .reflected reflection mem, fun _ => rfl⟩
    · exact ⟨tour, magic, id, fun _ => rfl⟩
  have ⟨_, magic1, listed1, cell1⟩ := reflectIf magic (symmetry % 2) flip (by simp)
  have ⟨_, magic2, listed2, cell2⟩ := reflectIf magic1 (symmetry / 2 % 2) mirror (by simp)
  have ⟨other, magic3, listed3, cell3⟩ := reflectIf magic2 (symmetry / 4 % 2) transpose (by simp)
  refine ⟨other, magic3, listed1 ∘ listed2 ∘ listed3, fun t low high => ?_⟩
  rw [cell3, cell2, cell1, image_eq_reflections symmetry hs _ (tour.number_cell t low high).1]

/-- If the magic tours with least ends are listed, all are: any other has an image with lesser. -/
theorem least_ends_suffice
    (listed : ∀ tour : Tour, tour.Magic diagonals → areLeastEnds (tour.cell 1) (tour.cell 64) →
      Listed boards tour.number)
    (tour : Tour) (magic : tour.Magic diagonals) : Listed boards tour.number := by
  generalize ends : 64 * tour.cell 1 + tour.cell 64 = key
  induction key using Nat.strongRecOn generalizing tour with | _ key ih
  refine Classical.byContradiction fun unlisted => unlisted (listed tour magic ?_)
  simp only [areLeastEnds, Bool.and_eq_true, List.all_eq_true, List.mem_range, decide_eq_true_eq,
    bne_iff_ne]
  have colours : colour (tour.cell 64) = _ := tour.colour_cell 63 (by omega)
  refine ⟨by omega, fun symmetry hs => ?_⟩
  have ⟨other, otherMagic, enough, cells⟩ := magic.exists_image boards hs
  rw [← cells 1 (by omega) (by omega), ← cells 64 (by omega) (by omega), ends]
  constructor <;> refine Nat.le_of_not_lt fun less => unlisted (enough ?_)
  · exact ih _ less other otherMagic rfl
  · exact .backwards (ih _ less other.reverse otherMagic.reverse rfl)

end Mkt
