import Mkt.Checker.Walk
import Mkt.Proof.Lanes
/-! # One visit to a quarter: it loses no walk, and nothing overflows -/
namespace Mkt

/-- The weight that a word holds. -/
def weightOf (word : UInt32) : Nat := word.toNat % 2 ^ 30

/-- The gate of an edge that a walk may come in by, or not, and that is forced, or not. -/
def gate (enters forced : Bool) : UInt32 :=
  (if enters then weightBits else 0) ||| (if forced then forcedBit else 0)

/-- `weightBits` picks out the weight. -/
theorem toNat_and_weightBits (word : UInt32) : (word &&& weightBits).toNat = weightOf word :=
  Nat.and_two_pow_sub_one_eq_mod word.toNat 30

/-- A mask acts on the weight by its own low bits. -/
theorem weightOf_and (word mask : UInt32) :
    weightOf (word &&& mask) = weightOf word &&& weightOf mask := Nat.and_mod_two_pow

/-- `forcedBit` is no part of the weight. -/
theorem weightOf_or_forcedBit (word : UInt32) : weightOf (word ||| forcedBit) = weightOf word :=
  Nat.or_mod_two_pow.trans (Nat.or_zero _)

/-- An open gate keeps the weight. -/
theorem weightOf_open_gate (word : UInt32) (forced) :
    weightOf (word &&& gate true forced) = weightOf word := by
  have : weightOf (gate true forced) = 2 ^ 30 - 1 := by cases forced <;> rfl
  rw [weightOf_and, this, Nat.and_two_pow_sub_one_eq_mod, weightOf, Nat.mod_mod]

/-- Only a weight comes through the gate of an edge that is not forced. -/
theorem unforced_gate_lt (word : UInt32) (enters) : (word &&& gate enters false).toNat < 2 ^ 30 :=
  Nat.lt_of_le_of_lt Nat.and_le_right (by cases enters <;> decide)

/-- `x` is the largest of `f j` for `j` in a list. -/
def IsLargest (f : Nat → UInt32) (list : List Nat) (x : UInt32) : Prop :=
  (∃ j ∈ list, x = f j) ∧ ∀ j ∈ list, (f j).toNat ≤ x.toNat

/-- One term is its own largest. -/
theorem IsLargest.single (f : Nat → UInt32) (j) : IsLargest f [j] (f j) := by simp [IsLargest]

/-- The larger of the largest of two lists is the largest of both. -/
theorem IsLargest.join {f left right x y} (hx : IsLargest f left x) (hy : IsLargest f right y) :
    IsLargest f (left ++ right) (larger x y) := by
  simp only [IsLargest, larger, UInt32.le_iff_toNat_le, List.mem_append] at *
  grind

/-- Row `k` of `extendOthers` extends the largest of the other vectors. -/
theorem extendOthers_get (spare weight) (v : Nat → Lanes) {k lane} (hk : k < 8) (hl : lane < 16) :
    ∃ x others, IsLargest (fun j => (v j).get lane) others x ∧
      (extendOthers spare weight (v 0) (v 1) (v 2) (v 3) (v 4) (v 5) (v 6) (v 7)).get k lane =
        (x + weight.get lane) ||| forcedBit ∧ others.Perm ((List.range 8).erase k) := by
  have one := IsLargest.single fun j => (v j).get lane
  have two i j := (one i).join (one j)
  have low := (two 0 1).join (two 2 3)
  have high := (two 4 5).join (two 6 7)
  simp only [Table.get, extendOthers, Table.row_withRows hk]
  cases below8 hk <;>
    simp only [List.getD_cons_zero, List.getD_cons_succ, extend, Lanes.get_zip hl]
  · exact ⟨_, _, (one 1).join ((two 2 3).join high), rfl, by decide⟩
  · exact ⟨_, _, (one 0).join ((two 2 3).join high), rfl, by decide⟩
  · exact ⟨_, _, (one 3).join ((two 0 1).join high), rfl, by decide⟩
  · exact ⟨_, _, (one 2).join ((two 0 1).join high), rfl, by decide⟩
  · exact ⟨_, _, (one 5).join ((two 6 7).join low), rfl, by decide⟩
  · exact ⟨_, _, (one 4).join ((two 6 7).join low), rfl, by decide⟩
  · exact ⟨_, _, (one 7).join ((two 4 5).join low), rfl, by decide⟩
  · exact ⟨_, _, (one 6).join ((two 4 5).join low), rfl, by decide⟩

/-- What the number `t` weighs in a lane. -/
def Quarter.weight (quarter : Quarter) (lane : Nat) (t : UInt32) : UInt32 :=
  quarter.base.get lane + quarter.slope.get lane * t

/-- The word that is sent to a lane along the edge of move `k`, before its gate. -/
def sent (steep flat : Table) (k lane : Nat) : UInt32 :=
  (if isSteep k then steep else flat).get (moveBack k) (laneAfter k lane)

/-- No weight in the table is above the limit. -/
def Table.AtMost (table : Table) (limit : Nat) : Prop :=
  ∀ {k lane}, k < 8 → lane < 16 → weightOf (table.get k lane) ≤ limit

variable {quarter : Quarter} {t : UInt32} {steep flat : Table} {limit k lane : Nat}

/-- What is sent comes from one of the two tables. -/
theorem sent_le (hs : steep.AtMost limit) (hf : flat.AtMost limit) (hk : k < 8) (hl : lane < 16) :
    weightOf (sent steep flat k lane) ≤ limit := by
  have ⟨move, place⟩ : moveBack k < 8 ∧ laneAfter k lane < 16 := by
    revert lane; revert k; decide +kernel
  unfold sent
  split
  · exact hs move place
  · exact hf move place

/-- What leaves by move `k` extends the largest word that came in by another. -/
theorem visit_get (spare) (hs : steep.AtMost limit) (hf : flat.AtMost limit) (hk : k < 8)
    (hl : lane < 16) (room : limit + (quarter.weight lane t).toNat < 2 ^ 30) :
    let came j := sent steep flat j lane &&& quarter.gates.get j lane
    ∃ j, j < 8 ∧ j ≠ k ∧ (∀ i, i < 8 → i ≠ k → (came i).toNat ≤ (came j).toNat) ∧
      weightOf (came j) ≤ limit ∧
      weightOf ((quarter.visit t steep flat spare).get k lane) =
        weightOf (came j) + (quarter.weight lane t).toNat := by
  intro came
  have arrives j : (arriving quarter.gates steep flat j).get lane = came j := by
    simp only [arriving, Lanes.get_zip hl, Lanes.get_ofFn hl, came, sent, Table.get]
  have ⟨x, others, ⟨⟨j, mem, chosen⟩, largest⟩, leaves, perm⟩ :=
    extendOthers_get (spare.spacedLike steep flat)
      (Lanes.zip (fun base slope => base + slope * t) quarter.base quarter.slope)
      (arriving quarter.gates steep flat) hk hl
  simp only [perm.mem_iff, List.nodup_range.mem_erase_iff, List.mem_range, arrives] at *
  subst chosen
  have small : weightOf (came j) ≤ limit := by
    rw [weightOf_and]
    exact Nat.le_trans Nat.and_le_left (sent_le hs hf mem.2 hl)
  refine ⟨j, mem.2, mem.1, fun i hi other => largest i ⟨other, hi⟩, small, ?_⟩
  rw [Quarter.visit, leaves, weightOf_or_forcedBit, Lanes.get_zip hl, ← Quarter.weight]
  simp only [weightOf, UInt32.toNat_add] at small ⊢
  omega

/-- A visit adds less than `2 ^ 23` to the limit. -/
theorem visit_atMost (spare) (hs : steep.AtMost limit) (hf : flat.AtMost limit)
    (light : ∀ {lane}, lane < 16 → (quarter.weight lane t).toNat < 2 ^ 23)
    (room : limit + 2 ^ 23 ≤ 2 ^ 30) :
    (quarter.visit t steep flat spare).AtMost (limit + 2 ^ 23) := by
  intro k lane hk hl
  have := light hl
  have ⟨_, _, _, _, _, _⟩ := visit_get (quarter := quarter) (t := t) spare hs hf hk hl (by omega)
  omega

/-- A walk may come in by move `i` and leave by move `k`, if no third edge is forced. -/
theorem visit_keeps (spare) (hs : steep.AtMost limit) (hf : flat.AtMost limit) {i} (hi : i < 8)
    (hk : k < 8) (hl : lane < 16) (differ : i ≠ k)
    (room : limit + (quarter.weight lane t).toNat < 2 ^ 30)
    (enters : ∃ forced, quarter.gates.get i lane = gate true forced)
    (third : ∀ j, j < 8 → j ≠ i → j ≠ k → ∃ enters, quarter.gates.get j lane = gate enters false) :
    weightOf (sent steep flat i lane) + (quarter.weight lane t).toNat ≤
      weightOf ((quarter.visit t steep flat spare).get k lane) := by
  have ⟨j, hj, other, largest, _, leaves⟩ := visit_get spare hs hf hk hl room
  have ⟨forced, gateI⟩ := enters
  rw [leaves, ← weightOf_open_gate _ forced, ← gateI, Nat.add_le_add_iff_right]
  by_cases same : j = i
  · exact same ▸ Nat.le_refl _
  have ⟨entersJ, gateJ⟩ := third j hj same other
  have plain := gateJ ▸ unforced_gate_lt (sent steep flat j lane) entersJ
  have := largest i hi differ
  simp only [weightOf] at this ⊢
  omega

end Mkt
