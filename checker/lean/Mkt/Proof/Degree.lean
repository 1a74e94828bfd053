import Mkt.Checker.Degree
import Mkt.Proof.Board
/-!
# The degree rule is sound

It keeps every edge of a tour live, and forces no other. Here `uses c k` says that move `k` from
cell `c` follows an edge of the rest of a tour, in either direction.
-/
namespace Mkt

/-- How many of the eight moves have a property. -/
def countMoves (p : Nat → Bool) : Nat := sum8 fun k => (p k).toNat

/-- `Edges.degrees` counts the edges of each cell. -/
theorem has_degrees {c} (hc : c < 64) (edges : Edges) :
    (has edges.degrees.over0 c ↔ 0 < countMoves (edges.holds c)) ∧
    (has edges.degrees.over1 c ↔ 1 < countMoves (edges.holds c)) ∧
    (has edges.degrees.over2 c ↔ 2 < countMoves (edges.holds c)) := by
  simp only [Edges.degrees, Degrees.add, has_or hc, has_and hc, has_zero, countMoves, sum8,
    Edges.holds]
  generalize has (edges.starts 0) c = x0, has (edges.starts 1) c = x1, has (edges.starts 2) c = x2,
    has (edges.starts 3) c = x3, has (edges.starts 4) c = x4, has (edges.starts 5) c = x5,
    has (edges.starts 6) c = x6, has (edges.starts 7) c = x7
  revert x0 x1 x2 x3 x4 x5 x6 x7
  decide +kernel

/-- A subset of some moves is no larger, and if it is as large, it is all of them. -/
theorem countMoves_subset {p q : Nat → Bool} (subset : ∀ k, k < 8 → p k → q k) :
    countMoves p ≤ countMoves q ∧ (countMoves q ≤ countMoves p → ∀ k, k < 8 → q k → p k) := by
  have le k (hk : k < 8) : (p k).toNat ≤ (q k).toNat := by
    have := subset k hk
    revert this
    cases p k <;> cases q k <;> simp
  simp only [Nat.forall_lt_succ_right] at le
  simp only [countMoves, sum8]
  refine ⟨by omega, fun asLarge k hk => ?_⟩
  have : (q k).toNat ≤ (p k).toNat := by cases below8 hk <;> omega
  revert this
  cases p k <;> cases q k <;> simp

/-- What the rule needs to know about the rest of a tour. -/
structure IsRest (uses : Nat → Nat → Bool) (opens heads : UInt64) : Prop where
  can : ∀ {c k}, c < 64 → k < 8 → uses c k → canMove c k
  back : ∀ {c k}, c < 64 → k < 8 → uses c k → uses (target c k) (7 - k)
  ends : ∀ {c k}, c < 64 → k < 8 → uses c k →
    (has opens c ∨ has heads c) ∧ (has opens c ∨ has opens (target c k))
  two : ∀ {c}, c < 64 → has opens c → countMoves (uses c) = 2
  one : ∀ {c}, c < 64 → has heads c → countMoves (uses c) = 1

/-- The live edges hold all that the tour uses, and are on the board. -/
structure AreLive (uses : Nat → Nat → Bool) (live : Edges) : Prop where
  keeps : ∀ {c}, c < 64 → ∀ k, k < 8 → uses c k → live.holds c k
  can : ∀ {c k}, c < 64 → k < 8 → live.holds c k → canMove c k

/-- The tour uses all the forced edges. -/
def AreForced (uses : Nat → Nat → Bool) (forced : Edges) : Prop :=
  ∀ ⦃c⦄, c < 64 → ∀ k, k < 8 → forced.holds c k → uses c k

variable {uses : Nat → Nat → Bool} {opens heads : UInt64} {live forced : Edges}

/-- Edges may be killed if the tour uses none of them. -/
theorem AreLive.and (isLive : AreLive uses live) {kept : Edges}
    (keeps : ∀ {c k}, c < 64 → k < 8 → uses c k → kept.holds c k) :
    AreLive uses (live.and kept) where
  keeps hc k hk used := by simp [holds_and hc hk, isLive.keeps hc k hk used, keeps hc hk used]
  can hc hk holds := by
    rw [holds_and hc hk, Bool.and_eq_true] at holds
    exact isLive.can hc hk holds.1

/-- A cell with no live edge to spare uses them all. -/
theorem tight_uses (rest : IsRest uses opens heads) (isLive : AreLive uses live) {c} (hc : c < 64)
    (tight : has (tightCells opens heads live) c) : ∀ k, k < 8 → live.holds c k → uses c k := by
  refine (countMoves_subset (isLive.keeps hc)).2 ?_
  simp only [tightCells, has_or hc, has_and hc, has_not hc] at tight
  have := has_degrees hc live
  have := rest.two hc
  have := rest.one hc
  grind

/-- A cell whose forced edges meet its need uses no other. -/
theorem full_forced (rest : IsRest uses opens heads) (isForced : AreForced uses forced) {c}
    (hc : c < 64) (full : has (fullCells opens heads forced) c) :
    ∀ k, k < 8 → uses c k → forced.holds c k := by
  refine (countMoves_subset (isForced hc)).2 ?_
  simp only [fullCells, has_or hc, has_and hc] at full
  have := has_degrees hc forced
  have := rest.two hc
  have := rest.one hc
  grind

/-- The live edges of the tight cells may be forced. -/
theorem force_sound (rest : IsRest uses opens heads) (isLive : AreLive uses live)
    (isForced : AreForced uses forced) :
    AreForced uses (forced.or (live.and (touching (tightCells opens heads live)))) := by
  intro c hc k hk holds
  simp only [holds_or hc hk, holds_and hc hk, Bool.or_eq_true, Bool.and_eq_true] at holds
  rcases holds with old | ⟨alive, touches⟩
  · exact isForced hc k hk old
  have can := isLive.can hc hk alive
  rw [holds_touching hc hk can, Bool.or_eq_true] at touches
  rcases touches with here | there
  · exact tight_uses rest isLive hc here k hk alive
  have lt := target_lt hc hk can
  have used := tight_uses rest isLive lt there (7 - k) (by omega) (by rwa [holds_back hc hk can])
  have := rest.back lt (by omega) used
  rwa [(move_back hc hk can).2, show 7 - (7 - k) = k by omega] at this

/-- The other edges of the full cells may be killed. -/
theorem kill_sound (rest : IsRest uses opens heads) (isLive : AreLive uses live)
    (isForced : AreForced uses forced) :
    AreLive uses (live.and (forced.or (touching (fullCells opens heads forced)).not)) := by
  refine isLive.and fun {c k} hc hk used => ?_
  have can := rest.can hc hk used
  have here full := full_forced rest isForced hc full k hk used
  have there full :=
    full_forced rest isForced (target_lt hc hk can) full (7 - k) (by omega) (rest.back hc hk used)
  rw [holds_back hc hk can] at there
  rw [holds_or hc hk, holds_not hc hk can, holds_touching hc hk can]
  grind

/-- While there is a tour, no cell has too few live edges or too many forced ones. -/
theorem none_broken (rest : IsRest uses opens heads) (isLive : AreLive uses live)
    (isForced : AreForced uses forced) : brokenCells opens heads live forced = 0 := by
  refine eq_zero_of_not_has fun c hc => ?_
  simp only [brokenCells, has_or hc, has_and hc, has_not hc]
  have := (countMoves_subset (isLive.keeps hc)).1
  have := (countMoves_subset (isForced hc)).1
  have := has_degrees hc live
  have := has_degrees hc forced
  have := rest.two hc
  have := rest.one hc
  grind

/-- Any number of rounds is sound. -/
theorem propagate_sound (rest : IsRest uses opens heads) (rounds) (isLive : AreLive uses live)
    (isForced : AreForced uses forced) :
    ∃ live' forced', propagate opens heads rounds live forced = some (live', forced') ∧
      AreLive uses live' ∧ AreForced uses forced' := by
  induction rounds generalizing live forced with
  | zero => exact ⟨_, _, rfl, isLive, isForced⟩
  | succ rounds ih =>
    have nowForced := force_sound rest isLive isForced
    simp only [propagate, none_broken rest isLive nowForced, bne_self_eq_false, Bool.false_eq_true,
      if_false]
    split
    · exact ⟨_, _, rfl, isLive, nowForced⟩
    · exact ih (kill_sound rest isLive nowForced) nowForced

/-- The rule does not refute a node that has a tour, and says only true things about its edges. -/
theorem degreeRule_sound (rest : IsRest uses opens heads) :
    ∃ live forced, degreeRule opens heads = some (live, forced) ∧
      AreLive uses live ∧ AreForced uses forced := by
  have all : AreLive uses allEdges := ⟨fun hc _ hk => rest.can hc hk, fun _ _ => id⟩
  refine propagate_sound rest _ ((all.and ?touchesOpen).and ?avoidsPlaced) ?noneForced
  case touchesOpen =>
    intro c k hc hk used
    simpa [holds_touching hc hk (rest.can hc hk used)] using (rest.ends hc hk used).2
  case avoidsPlaced =>
    intro c k hc hk used
    have can := rest.can hc hk used
    have lt := target_lt hc hk can
    have := (rest.ends hc hk used).1
    have := (rest.ends lt (by omega) (rest.back hc hk used)).1
    simp only [holds_not hc hk can, holds_touching hc hk can, has_not hc, has_not lt, has_or hc,
      has_or lt]
    grind
  case noneForced =>
    intro c hc k hk holds
    cases below8 hk <;> simp [Edges.holds, Edges.starts, has_zero] at holds

end Mkt
