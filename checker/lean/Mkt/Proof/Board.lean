import Mkt.Checker.Board
import Mkt.Spec
/-! # Sets read cell by cell, and the geometry of the moves -/
namespace Mkt

variable {c d k j : Nat}

/-- The numbers below 8, one by one. -/
inductive Below8 : Nat → Prop
  | is0 : Below8 0 | is1 : Below8 1 | is2 : Below8 2 | is3 : Below8 3
  | is4 : Below8 4 | is5 : Below8 5 | is6 : Below8 6 | is7 : Below8 7

/-- `cases below8 h` splits the goal in eight. -/
theorem below8 (h : k < 8) : Below8 k := by
  match k, h with
  | 0, _ | 1, _ | 2, _ | 3, _ | 4, _ | 5, _ | 6, _ | 7, _ => constructor

/-- `has` reads one bit. -/
theorem has_eq (hc : c < 64) (s : UInt64) : has s c = s.toBitVec.getLsbD c := by
  have shifted : (s >>> c.toUInt64 &&& 1).toNat = s.toNat >>> c % 2 := by
    simp [Nat.mod_eq_of_lt hc, Nat.and_one_is_mod]
  rw [has, BitVec.getLsbD, Nat.testBit, Nat.one_and_eq_mod_two, UInt64.toNat_toBitVec, ← shifted,
    Bool.eq_iff_iff]
  simp only [bne_iff_ne, ne_eq, ← UInt64.toNat_inj, UInt64.toNat_zero]

/-- `&&&` is intersection. -/
theorem has_and (hc : c < 64) (s t) : has (s &&& t) c = (has s c && has t c) := by
  simp [has_eq hc]

/-- `|||` is union. -/
theorem has_or (hc : c < 64) (s t) : has (s ||| t) c = (has s c || has t c) := by
  simp [has_eq hc]

/-- `~~~` is complement. -/
theorem has_not (hc : c < 64) (s) : has (~~~s) c = !has s c := by simp [has_eq hc, hc]

/-- 0 is the empty set. -/
theorem has_zero (c) : has 0 c = false := by simp [has]

/-- `only d` holds only `d`. -/
theorem has_only (hc : c < 64) (hd : d < 64) : has (only d) c = decide (c = d) := by
  simp [has_eq hc, only, Nat.mod_eq_of_lt hd]
  grind

/-- A set that holds no cell is 0. -/
theorem eq_zero_of_not_has {s} (h : ∀ c, c < 64 → ¬has s c) : s = 0 := by
  refine UInt64.eq_of_toBitVec_eq (BitVec.eq_of_getLsbD_eq fun c hc => ?_)
  simpa [has_eq hc] using h c hc

/-- A knight can move back. -/
theorem Knight.symm (h : Knight c d) : Knight d c := by
  have gap_comm x y : gap x y = gap y x := by rw [gap, gap, Nat.max_comm, Nat.min_comm]
  rwa [Knight, gap_comm (d / 8), gap_comm (d % 8)]

/-- The list of the moves holds them all. -/
theorem mem_moves (hk : k < 8) : k ∈ moves := by cases below8 hk <;> decide

/-- A move that stays on the board leads to a cell. -/
theorem target_lt (hc : c < 64) (hk : k < 8) : canMove c k → target c k < 64 := by
  revert k; revert c; decide +kernel

/-- The opposite move leads back. -/
theorem move_back (hc : c < 64) (hk : k < 8) :
    canMove c k → canMove (target c k) (7 - k) ∧ target (target c k) (7 - k) = c := by
  revert k; revert c; decide +kernel

/-- A move changes the colour. -/
theorem colour_target (hc : c < 64) (hk : k < 8) :
    canMove c k → colour (target c k) = (colour c + 1) % 2 := by
  revert k; revert c; decide +kernel

/-- Every knight's move is one of the eight. -/
theorem Knight.exists_move (hc : c < 64) (hd : d < 64) :
    Knight c d → ∃ k, k < 8 ∧ canMove c k ∧ target c k = d := by
  revert d; revert c; decide +kernel

/-- The cells a knight's move away are among the neighbours. -/
theorem Knight.mem_neighbours (hc : c < 64) (hd : d < 64) (h : Knight c d) : d ∈ neighbours c :=
  have ⟨k, hk, can, leads⟩ := h.exists_move hc hd
  List.mem_map.2 ⟨k, List.mem_filter.2 ⟨mem_moves hk, can⟩, leads⟩

/-- Different moves lead to different cells. -/
theorem target_inj (hc : c < 64) (hk : k < 8) (hj : j < 8) :
    canMove c k ∧ canMove c j ∧ target c k = target c j → k = j := by
  revert j; revert k; revert c; decide +kernel

/-- `Edges.and` is intersection. -/
theorem holds_and (hc : c < 64) (hk : k < 8) (x y : Edges) :
    (x.and y).holds c k = (x.holds c k && y.holds c k) := by
  cases below8 hk <;> simp [Edges.holds, Edges.starts, Edges.and, has_eq hc]

/-- `Edges.or` is union. -/
theorem holds_or (hc : c < 64) (hk : k < 8) (x y : Edges) :
    (x.or y).holds c k = (x.holds c k || y.holds c k) := by
  cases below8 hk <;> simp [Edges.holds, Edges.starts, Edges.or, has_eq hc]

/-- On the board, `Edges.not` is complement. -/
theorem holds_not (hc : c < 64) (hk : k < 8) (can : canMove c k) (x : Edges) :
    x.not.holds c k = !x.holds c k := by
  have lt := target_lt hc hk can
  cases below8 hk <;> simp [target] at lt <;>
    simp [Edges.holds, Edges.starts, Edges.not, has_eq hc, hc, lt, -BitVec.getLsbD_eq_getElem]

/-- On the board, an edge touches a set if either of its ends is in it. -/
theorem holds_touching (hc : c < 64) (hk : k < 8) (can : canMove c k) (s) :
    (touching s).holds c k = (has s c || has s (target c k)) := by
  have lt := target_lt hc hk can
  have back := (move_back hc hk can).2
  rw [has_eq lt]
  cases below8 hk <;> simp [target] at lt back <;>
    simp [Edges.holds, Edges.starts, touching, target, has_eq hc, -BitVec.getLsbD_eq_getElem] <;>
    grind

/-- An edge is the same from both of its ends. -/
theorem holds_back (hc : c < 64) (hk : k < 8) (can : canMove c k) (x : Edges) :
    x.holds (target c k) (7 - k) = x.holds c k := by
  have lt := target_lt hc hk can
  have back := (move_back hc hk can).2
  cases below8 hk <;> simp only [target, Nat.reduceSub] at lt back <;>
    simp [Edges.holds, Edges.starts, target, has_eq hc, has_eq lt, -BitVec.getLsbD_eq_getElem, back]

end Mkt
