import Mkt.Checker.Lanes
import Mkt.Proof.Board
/-! # Vectors read lane by lane -/
namespace Mkt

variable {lane : Nat}

/-- A property of each of sixteen lanes holds of them all. -/
theorem forall_lanes {p : Nat → Prop} (h : p 0 ∧ p 1 ∧ p 2 ∧ p 3 ∧ p 4 ∧ p 5 ∧ p 6 ∧ p 7 ∧ p 8 ∧
    p 9 ∧ p 10 ∧ p 11 ∧ p 12 ∧ p 13 ∧ p 14 ∧ p 15) : ∀ lane, lane < 16 → p lane := by
  simpa only [Nat.forall_lt_succ_right, Nat.not_lt_zero, false_imp_iff, implies_true, true_and,
    and_assoc] using h

/-- `ofFn` has the given word in each lane. -/
theorem Lanes.get_ofFn (hl : lane < 16) (f) : (Lanes.ofFn f).get lane = f lane := by
  revert lane; apply forall_lanes; and_intros <;> rfl

/-- `map` works lane by lane. -/
theorem Lanes.get_map (hl : lane < 16) (f) (v : Lanes) : (v.map f).get lane = f (v.get lane) := by
  revert lane; apply forall_lanes; and_intros <;> rfl

/-- `zip` works lane by lane. -/
theorem Lanes.get_zip (hl : lane < 16) (f) (v w : Lanes) :
    (v.zip f w).get lane = f (v.get lane) (w.get lane) := by
  revert lane; apply forall_lanes; and_intros <;> rfl

/-- `withRows` has the given rows. -/
theorem Table.row_withRows {k} (hk : k < 8) (old : Table) (a b c d e f g h : Lanes) :
    (old.withRows a b c d e f g h).row k = [a, b, c, d, e, f, g, h].getD k a := by
  cases below8 hk <;> rfl

end Mkt
