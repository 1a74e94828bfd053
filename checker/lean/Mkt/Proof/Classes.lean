import Mkt.Checker.Classes
import Mkt.Proof.Symmetry
/-! # `classes` takes only magic tours, and counts each class once -/
namespace Mkt

variable {a b other : Nat → Nat} {board : ByteArray} {boards : List ByteArray} {diagonals : Bool}

/-- Only the numbers on the board matter. -/
theorem Alike.of_same (alike : Alike b other) (same : ∀ c, c < 64 → a c = b c) : Alike a other := by
  induction alike generalizing a with
  | same next => exact .same fun c hc => (same c hc).trans (next c hc)
  | reflected reflection mem _ ih =>
    exact .reflected reflection mem (ih fun c hc => same _ (reflect_twice mem hc).1)
  | backwards _ ih => exact .backwards (ih fun c hc => by simp only [same c hc])

/-- An image of an image is an image. -/
theorem Alike.trans (first : Alike a b) (second : Alike b other) : Alike a other := by
  induction first with
  | same same => exact second.of_same same
  | reflected reflection mem _ ih => exact .reflected reflection mem (ih second)
  | backwards _ ih => exact .backwards (ih second)

/-- No number is so large that numbering backwards loses it. -/
def Small (number : Nat → Nat) : Prop := ∀ c, c < 64 → number c ≤ 65

/-- Every step can be undone. -/
theorem Alike.symm (alike : Alike a b) (small : Small a) : Alike b a := by
  induction alike with
  | same same => exact .same fun c hc => (same c hc).symm
  | reflected reflection mem _ ih =>
    exact (ih fun c hc => small _ (reflect_twice mem hc).1).trans <|
      .reflected reflection mem (.same fun c hc => by simp only [(reflect_twice mem hc).2])
  | backwards _ ih =>
    exact (ih fun c _ => Nat.sub_le ..).trans <|
      .backwards (.same fun c hc => Nat.sub_sub_self (small c hc))

/-- A numbering is like each of its variants. -/
theorem alike_variant {symmetry} (hs : symmetry < 8) (isBackwards) :
    Alike a (variant symmetry isBackwards a) := by
  have reflectIf (a : Nat → Nat) (bit : Nat) (reflection) (mem : reflection ∈ reflections) :
      Alike a fun c => a ((if bit = 1 then reflection else id) c) := by
    split
    · exact .reflected reflection mem (.same fun _ _ => rfl)
    · exact .same fun _ _ => rfl
  refine (reflectIf _ (symmetry / 4 % 2) transpose (by simp)).trans <|
    (reflectIf _ (symmetry / 2 % 2) mirror (by simp)).trans <|
    (reflectIf _ (symmetry % 2) flip (by simp)).trans ?_
  cases isBackwards
  · exact .same fun c hc => by simp only [variant, image_eq_reflections _ hs c hc]; rfl
  · exact .backwards (.same fun c hc => by simp only [variant, image_eq_reflections _ hs c hc]; rfl)

/-- It is like nothing else. -/
theorem Alike.exists_variant (alike : Alike a b) (small : Small a) :
    ∃ symmetry, symmetry < 8 ∧ ∃ isBackwards, ∀ c, c < 64 →
      variant symmetry isBackwards a c = b c := by
  induction alike with
  | same equal =>
    have identity : ∀ c, c < 64 → image 0 c = c := by decide +kernel
    exact ⟨0, by omega, false, fun c hc => by simp [variant, identity c hc, equal c hc]⟩
  | reflected reflection mem _ ih =>
    have closed : ∀ reflection ∈ reflections, ∀ s, s < 8 →
        ∃ s', s' < 8 ∧ ∀ c, c < 64 → image s' c = reflection (image s c) := by decide +kernel
    have ⟨symmetry, hs, isBackwards, equal⟩ := ih fun c hc => small _ (reflect_twice mem hc).1
    have ⟨both, lt, composed⟩ := closed reflection mem symmetry hs
    exact ⟨both, lt, isBackwards, fun c hc => by simp only [← equal c hc, variant, composed c hc]⟩
  | backwards _ ih =>
    have onBoard : ∀ s, s < 8 → ∀ c, c < 64 → image s c < 64 := by decide +kernel
    have ⟨symmetry, hs, isBackwards, equal⟩ := ih fun c _ => Nat.sub_le ..
    refine ⟨symmetry, hs, !isBackwards, fun c hc => ?_⟩
    have := small _ (onBoard symmetry hs c hc)
    cases isBackwards <;> simp [← equal c hc, variant] <;> omega

/-- `areAlike` decides `Alike`. -/
theorem areAlike_iff {second} (small : Small (numberOn board)) :
    areAlike board second ↔ Alike (numberOn board) (numberOn second) := by
  have either (bit : Bool) : bit ∈ [false, true] := by cases bit <;> simp
  simp only [areAlike, List.any_eq_true, List.all_eq_true, List.mem_range, beq_iff_eq, either,
    true_and]
  exact ⟨fun ⟨_, hs, isBackwards, same⟩ => (alike_variant hs isBackwards).trans (.same same),
    (·.exists_variant small)⟩

/-- The board is a magic tour. -/
def IsMagicTour (diagonals : Bool) (board : ByteArray) : Prop :=
  ∃ tour : Tour, tour.Magic diagonals ∧ tour.number = numberOn board

/-- A tour's numbers are small. -/
theorem IsMagicTour.small : IsMagicTour diagonals board → Small (numberOn board) :=
  fun ⟨tour, _, same⟩ c hc => same ▸ Nat.le_succ_of_le (tour.cell_number c hc).2.1

/-- `classes` counts only magic tours. -/
theorem of_classes {count} (counted : classes diagonals boards = some count) :
    (oneOfEach boards).length = count ∧ ∀ board ∈ boards, IsMagicTour diagonals board := by
  simp only [classes, Option.ite_none_right_eq_some, Option.some.injEq, List.all_eq_true, isTour,
    isMagic, Bool.and_eq_true, decide_eq_true_eq, List.mem_range] at counted
  refine ⟨counted.2, fun board mem => ?_⟩
  have ⟨⟨⟨cells, numbers⟩, knight⟩, ⟨⟨rows, files⟩, falling⟩, rising⟩ := counted.1 board mem
  exact ⟨⟨numberOn board, cellWith board, cells, fun t low high => numbers t (by omega) low,
    fun t low high => knight t high low⟩, ⟨rows, files, falling, rising⟩, rfl⟩

/-- Of some magic tours, `oneOfEach` keeps one of each class. This gives those as tours. -/
theorem exists_one_of_each (magic : ∀ board ∈ boards, IsMagicTour diagonals board) :
    ∃ tours : List Tour, tours.map (·.number) = (oneOfEach boards).map numberOn ∧
      (∀ tour ∈ tours, tour.Magic diagonals) ∧
      tours.Pairwise (fun a b => ¬Alike a.number b.number ∧ ¬Alike b.number a.number) ∧
      ∀ board ∈ boards, ∃ kept ∈ tours, Alike (numberOn board) kept.number := by
  induction boards with
  | nil => exact ⟨[], rfl, nofun, .nil, nofun⟩
  | cons board boards ih =>
    have ⟨first, rest⟩ := List.forall_mem_cons.1 magic
    have ⟨tours, same, allMagic, apart, covered⟩ := ih rest
    have isKnown : (oneOfEach boards).any (areAlike board) ↔
        ∃ kept ∈ tours, Alike (numberOn board) kept.number := by
      have := congrArg (fun numbers => ∃ number ∈ numbers, Alike (numberOn board) number) same
      simp only [List.any_eq_true, areAlike_iff first.small]
      simp only [List.mem_map, eq_iff_iff] at this
      grind
    simp only [oneOfEach]
    split
    next known =>
      exact ⟨tours, same, allMagic, apart, List.forall_mem_cons.2 ⟨isKnown.1 known, covered⟩⟩
    next new =>
      rw [isKnown] at new
      have ⟨tour, tourMagic, numbers⟩ := first
      refine ⟨tour :: tours, by simp [same, numbers], List.forall_mem_cons.2 ⟨tourMagic, allMagic⟩,
        .cons (fun kept mem => ?_) apart, List.forall_mem_cons.2 ⟨?_, fun later mem => ?_⟩⟩
      · have small : Small kept.number := fun c hc => Nat.le_succ_of_le (kept.cell_number c hc).2.1
        rw [numbers]
        exact ⟨fun alike => new ⟨kept, mem, alike⟩, fun alike => new ⟨kept, mem, alike.symm small⟩⟩
      · exact ⟨tour, List.mem_cons_self, .same fun _ _ => by rw [numbers]⟩
      · have ⟨kept, among, alike⟩ := covered later mem
        exact ⟨kept, List.mem_cons_of_mem _ among, alike⟩

/-- If every magic tour is like one of the boards, `classes` counts the classes of all. -/
theorem hasClasses_of_listed {count} (counted : classes diagonals boards = some count)
    (listed : ∀ tour : Tour, tour.Magic diagonals → Listed boards tour.number) :
    HasClasses diagonals count := by
  have ⟨length, magic⟩ := of_classes counted
  have ⟨tours, same, allMagic, apart, covered⟩ := exists_one_of_each magic
  refine ⟨tours, by simpa [length] using congrArg List.length same, allMagic, apart, ?_⟩
  intro tour tourMagic
  have ⟨_, ⟨board, mem, printed⟩, alike⟩ := listed tour tourMagic
  have ⟨kept, among, keptAlike⟩ := covered board mem
  exact ⟨kept, among, alike.trans (keptAlike.of_same fun c hc => (printed c hc).symm)⟩

end Mkt
