import Mkt.Proof.Sums
import Mkt.Proof.Visit
/-! # The layers weigh every walk at least as much as it weighs -/
namespace Mkt

variable {c i k quarter : Nat}

/-- A cell is in its lane of its quarter. -/
theorem cell_place (hc : c < 64) :
    quarterOf c < 4 ∧ laneOf c < 16 ∧ cellAt (quarterOf c) (laneOf c) = c := by
  revert c; decide +kernel

/-- Mirroring a move gives a move, and mirroring that gives the first. -/
theorem mirrored_twice (hq : quarter < 4) (hk : k < 8) :
    mirrored quarter k < 8 ∧ mirrored quarter (mirrored quarter k) = k := by
  revert k; revert quarter; decide +kernel

/-- The quarters see the moves of the board rightly. -/
theorem target_place (hc : c < 64) (hk : k < 8) : canMove c k →
    quarterOf (target c k) = quarterOf c ^^^ (if isSteep (mirrored (quarterOf c) k) then 1 else 2) ∧
    laneOf (target c k) = laneAfter (mirrored (quarterOf c) k) (laneOf c) ∧
    mirrored (quarterOf (target c k)) (7 - k) = moveBack (mirrored (quarterOf c) k) := by
  revert k; revert c; decide +kernel

/-- The numbers below 4, one by one. -/
theorem below4 (h : quarter < 4) : quarter = 0 ∨ quarter = 1 ∨ quarter = 2 ∨ quarter = 3 := by omega

/-- The gate of move `k` at cell `c`. -/
def Quarters.gate (board : Quarters) (c k : Nat) : UInt32 :=
  (board.get (quarterOf c)).gates.get (mirrored (quarterOf c) k) (laneOf c)

/-- What the number `t` weighs on cell `c`. -/
def Quarters.weight (board : Quarters) (c t : Nat) : UInt32 :=
  (board.get (quarterOf c)).weight (laneOf c) t.toUInt32

/-- No number up to 64 weighs as much as `2 ^ 23` anywhere. -/
def Quarters.IsLight (board : Quarters) : Prop :=
  ∀ {quarter t}, quarter < 4 → t ≤ 64 → ∀ {lane}, lane < 16 →
    ((board.get quarter).weight lane (Nat.toUInt32 t)).toNat < 2 ^ 23

/-- A walk may come to cell `c` from `before`, and go on to `after`. -/
inductive Quarters.Passes (board : Quarters) (before c after : Nat) : Prop
  | by_moves (i k : Nat) (hc : c < 64) (hi : i < 8) (hk : k < 8) (differ : i ≠ k)
    (comes : canMove c i ∧ target c i = before) (goes : canMove c k ∧ target c k = after)
    (enters : ∃ forced, board.gate c i = Mkt.gate true forced)
    (third : ∀ j, j < 8 → j ≠ i → j ≠ k → ∃ enters, board.gate c j = Mkt.gate enters false)

/-- The most that a word can weigh once the numbers up to `t` are placed. -/
def limitAfter (t : Nat) : Nat := 2 ^ 29 + t * 2 ^ 23

/-- A layer is of a real quarter, and none of its weights is too large after the number `t`. -/
structure Layer.Fits (layer : Layer) (t : Nat) : Prop where
  quarter : layer.quarter < 4
  own : layer.own.AtMost (limitAfter t)
  other : layer.other.AtMost (limitAfter t)

/-- The layer knows of a walk from cell `c` to cell `d` that weighs `x` or more. -/
def Layer.Knows (layer : Layer) (c d : Nat) (x : UInt32) : Prop :=
  0 < x.toNat ∧ ∀ k, k < 8 → canMove c k → target c k = d → x.toNat ≤ weightOf (layer.leaving c k)

/-- The layer that `advance` makes from this one. -/
def Layer.next (layer : Layer) (board : Quarters) (t : Nat) (spare spare' : Table) : Layer where
  quarter := layer.quarter ^^^ 1
  own := (board.get (layer.quarter ^^^ 1)).visit t.toUInt32 layer.own layer.other spare
  other := (board.get (layer.quarter ^^^ 2)).visit t.toUInt32 layer.other layer.own spare'

variable {layer : Layer} {board : Quarters} {t : Nat}

/-- Both tables of a layer that fits are within the limit. -/
theorem Layer.Fits.table (fits : layer.Fits t) (quarter) :
    (layer.table quarter).AtMost (limitAfter t) := by
  unfold Layer.table
  split
  · exact fits.own
  · exact fits.other

/-- The next layer fits too. -/
theorem Layer.Fits.next (fits : layer.Fits t) (light : board.IsLight) (ht : t < 63) (spare spare') :
    (layer.next board (t + 1) spare spare').Fits (t + 1) := by
  have flipped bit (h : bit < 4) : layer.quarter ^^^ bit < 4 :=
    Nat.xor_lt_two_pow (n := 2) fits.quarter h
  have step : limitAfter (t + 1) = limitAfter t + 2 ^ 23 := by unfold limitAfter; omega
  have room : limitAfter t + 2 ^ 23 ≤ 2 ^ 30 := by unfold limitAfter; omega
  refine ⟨flipped 1 (by omega), ?_, ?_⟩ <;> rw [step]
  · exact visit_atMost _ fits.own fits.other (light (flipped 1 (by omega)) (by omega)) room
  · exact visit_atMost _ fits.other fits.own (light (flipped 2 (by omega)) (by omega)) room

/-- A quarter next to one that a layer covers is visited in the next layer. -/
theorem Layer.next_table (real : layer.quarter < 4) (hq : quarter < 4) (steep : Bool)
    (covers : layer.covers (quarter ^^^ if steep then 1 else 2)) (board t spare spare') :
    (layer.next board t spare spare').covers quarter ∧
    (layer.next board t spare spare').table quarter = (board.get quarter).visit t.toUInt32
      (layer.table (quarter ^^^ 1)) (layer.table (quarter ^^^ 2))
      (if quarter = layer.quarter ^^^ 1 then spare else spare') := by
  rcases below4 real with own | own | own | own <;> rcases below4 hq with rfl | rfl | rfl | rfl <;>
    cases steep <;> simp [Layer.covers, Layer.table, Layer.next, own] at covers ⊢

/-- If a layer knows a walk, the next knows it one cell further. -/
theorem Layer.Knows.next {before after x} (knows : layer.Knows before c x) (fits : layer.Fits t)
    (light : board.IsLight) (ht : t < 63) (passes : board.Passes before c after) (spare spare') :
    (layer.next board (t + 1) spare spare').Knows c after (x + board.weight c (t + 1)) := by
  obtain ⟨i, k, hc, hi, hk, differ, ⟨canI, rfl⟩, ⟨canK, rfl⟩, enters, third⟩ := passes
  have ⟨hq, hl, _⟩ := cell_place hc
  have ⟨hi', backI⟩ := mirrored_twice hq hi
  have ⟨hk', backK⟩ := mirrored_twice hq hk
  have ⟨positive, heavy⟩ := knows
  have came := heavy (7 - i) (by omega) (move_back hc hi canI).1 (move_back hc hi canI).2
  -- The walk weighs something, so it comes from a quarter that the layer covers.
  have covers : layer.covers (quarterOf (target c i)) := Classical.byContradiction fun no => by
    simp only [Layer.leaving, if_neg no, weightOf, UInt32.toNat_zero] at came
    omega
  have ⟨source, lane, back⟩ := target_place hc hi canI
  have isSent : layer.leaving (target c i) (7 - i) = sent (layer.table (quarterOf c ^^^ 1))
      (layer.table (quarterOf c ^^^ 2)) (mirrored (quarterOf c) i) (laneOf c) := by
    simp only [Layer.leaving, if_pos covers, lane, back, sent]
    rw [source]
    split <;> rfl
  rw [isSent] at came
  have bounded := sent_le (fits.table (quarterOf c ^^^ 1)) (fits.table (quarterOf c ^^^ 2)) hi' hl
  have small : (board.weight c (t + 1)).toNat < 2 ^ 23 := light hq (by omega) hl
  have room : limitAfter t + (board.weight c (t + 1)).toNat < 2 ^ 30 := by unfold limitAfter; omega
  have sum : (x + board.weight c (t + 1)).toNat = x.toNat + (board.weight c (t + 1)).toNat := by
    rw [UInt32.toNat_add]; omega
  refine ⟨by omega, fun j hj canJ leads => ?_⟩
  cases target_inj hc hj hk ⟨canJ, canK, leads⟩
  have ⟨coversNext, table⟩ := layer.next_table fits.quarter hq _ (source ▸ covers) board (t + 1)
    spare spare'
  simp only [sum, Layer.leaving, if_pos coversNext, table]
  refine Nat.le_trans (Nat.add_le_add_right came _)
    (visit_keeps _ (fits.table _) (fits.table _) hi' hk' hl (by grind) room enters ?_)
  intro j hj notI notK
  have ⟨hj', backJ⟩ := mirrored_twice hq hj
  simpa only [Quarters.gate, backJ] using third _ hj' (by grind) (by grind)

/-- `advance` follows a walk that has the number `s` on `cell s`. -/
theorem advance_knows {cell : Nat → Nat} {count x} (light : board.IsLight) (fits : layer.Fits t)
    (knows : layer.Knows (cell t) (cell (t + 1)) x) (ht : t + count ≤ 63)
    (walk : ∀ s, t ≤ s → s < t + count → board.Passes (cell s) (cell (s + 1)) (cell (s + 2)))
    (spare spare') :
    (advance board (t + 1).toUInt32 layer.quarter layer.own layer.other spare spare' count).Knows
      (cell (t + count)) (cell (t + count + 1))
      (x + sumTo (fun j => board.weight (cell (t + j + 1)) (t + j + 1)) count) := by
  induction count generalizing layer t x spare spare' with
  | zero => simpa only [advance, sumTo, UInt32.add_zero, Nat.add_zero] using knows
  | succ count ih =>
    have further := knows.next fits light (by omega) (walk t (by omega) (by omega)) spare spare'
    have rest := ih (fits.next light (by omega) spare spare') further (by omega)
      (fun s _ _ => walk s (by omega) (by omega)) layer.own layer.other
    have succ : (t + 1 + 1).toUInt32 = (t + 1).toUInt32 + 1 := UInt32.ofNat_add ..
    have shift j : t + 1 + j = t + (j + 1) := by omega
    rw [succ] at rest
    simp only [shift] at rest
    rwa [advance, sumTo_first, ← UInt32.add_assoc]

/-- The walks that start in a lane weigh `startWeight`, and there are no others. -/
theorem startingIn_get (start) {lane} (hk : k < 8) (hl : lane < 16) :
    weightOf ((startingIn start).get k lane) = if lane = start then 2 ^ 29 else 0 := by
  have same v : (Table.repeat v).row k = v := by cases below8 hk <;> rfl
  rw [Table.get, startingIn, same, Lanes.get_ofFn hl]
  split
  next h => rw [beq_iff_eq.2 h]; rfl
  next h => rw [beq_false_of_ne h]; rfl

/-- `walksFrom` knows every walk from the head, with at least its weight. -/
theorem walksFrom_knows {cell : Nat → Nat} {count} (light : board.IsLight) (head : cell t < 64)
    (ht : t + count ≤ 63)
    (walk : ∀ s, t ≤ s → s < t + count → board.Passes (cell s) (cell (s + 1)) (cell (s + 2))) :
    (walksFrom board (cell t) (t + 1).toUInt32 count).Knows
      (cell (t + count)) (cell (t + count + 1))
      (startWeight + sumTo (fun j => board.weight (cell (t + j + 1)) (t + j + 1)) count) := by
  have ⟨hq, hl, _⟩ := cell_place head
  have small start : (startingIn start).AtMost (limitAfter t) := fun hk hl => by
    rw [startingIn_get start hk hl, limitAfter]
    split <;> omega
  let first : Layer := ⟨quarterOf (cell t), startingIn (laneOf (cell t)), startingIn 16⟩
  refine advance_knows (layer := first) light ⟨hq, small (laneOf (cell t)), small 16⟩
    ⟨by decide, fun k hk _ _ => ?_⟩ ht walk .zero .zero
  simp [first, Layer.leaving, Layer.covers, Layer.table, startWeight,
    startingIn_get _ (mirrored_twice hq hk).1 hl]

end Mkt
