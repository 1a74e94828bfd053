import Mkt.Checker.Claim
import Mkt.Proof.Walk
/-! # What the quarters of a record hold for each cell -/
namespace Mkt

variable {c k quarter lane : Nat} {weights : Weights} {opens : UInt64} {live forced : Edges}

/-- Each quarter of the board is laid out for its own number. -/
theorem Quarters.get_of (hq : quarter < 4) : (Quarters.of weights opens live forced).get quarter =
    .of weights opens live forced quarter := by
  rcases below4 hq with rfl | rfl | rfl | rfl <;> rfl

/-- The constant vectors hold the cells of the quarters. -/
theorem cellsOf_get (hq : quarter < 4) (hl : lane < 16) :
    (cellsOf quarter).get lane = (cellAt quarter lane).toUInt32 := by
  rcases below4 hq with rfl | rfl | rfl | rfl <;> exact Lanes.get_ofFn hl _

/-- A cell fits a word. -/
theorem toNat_cell (hc : c < 64) : c.toUInt32.toNat = c := by simp; omega

/-- A mask keeps a word just if the set holds the cell. -/
theorem maskOf_eq (hc : c < 64) (cells) :
    maskOf cells c.toUInt32 = if has cells c then -1 else 0 := by
  have wide : c.toUInt32.toUInt64 = c.toUInt64 := by
    rw [← UInt64.toNat_inj]; simp; omega
  rw [maskOf, has, wide, show (1 : UInt32) = (1 : UInt64).toUInt32 from rfl, ← UInt64.toUInt32_and]
  generalize cells >>> c.toUInt64 = shifted
  have bit : shifted &&& 1 = 0 ∨ shifted &&& 1 = 1 := by
    simp [← UInt64.toNat_inj, Nat.and_one_is_mod]; omega
  rcases bit with bit | bit <;> rw [bit] <;> rfl

/-- `startsIn` mirrors the move. -/
theorem Edges.startsIn_eq (hq : quarter < 4) (edges : Edges) (k) :
    edges.startsIn quarter k = edges.starts (mirrored quarter k) := by
  rcases below4 hq with rfl | rfl | rfl | rfl <;> rfl

/-- A walk may enter an open cell by a live edge. -/
theorem Quarters.gate_of (hc : c < 64) (hk : k < 8) :
    (Quarters.of weights opens live forced).gate c k =
      Mkt.gate (has opens c && live.holds c k) (forced.holds c k) := by
  have ⟨hq, hl, place⟩ := cell_place hc
  have ⟨hk', back⟩ := mirrored_twice hq hk
  have row {j} (hj : j < 8) : (gatesOf opens live forced (quarterOf c)).row j =
      gateRow opens live forced (quarterOf c) j := by
    rw [gatesOf, Table.row_withRows hj]
    cases below8 hj <;> simp only [List.getD_cons_zero, List.getD_cons_succ]
  simp only [Quarters.gate, Quarters.get_of hq, Quarter.of, Table.get, row hk', gateRow,
    Lanes.get_map hl, cellsOf_get hq hl, place, maskOf_eq hc, Edges.startsIn_eq hq, back,
    has_and hc, Edges.holds]
  cases has opens c && has (live.starts k) c <;> cases has (forced.starts k) c <;> rfl

/-- A word stands for an integer of at most this size. -/
def IsSmall (word : UInt32) (size : Nat) : Prop :=
  ∃ i : Int, word = UInt32.ofInt i ∧ i.natAbs ≤ size

/-- Zero is small. -/
theorem IsSmall.zero (size) : IsSmall 0 size := ⟨0, rfl, by simp⟩

/-- Sizes add. -/
theorem IsSmall.add {x y m n} : IsSmall x m → IsSmall y n → IsSmall (x + y) (m + n)
  | ⟨i, hx, _⟩, ⟨j, hy, _⟩ => ⟨i + j, by rw [hx, hy, UInt32.ofInt_add], by omega⟩

/-- Sizes multiply. -/
theorem IsSmall.mul {x y m n} : IsSmall x m → IsSmall y n → IsSmall (x * y) (m * n)
  | ⟨i, hx, hi⟩, ⟨j, hy, hj⟩ =>
    ⟨i * j, by rw [hx, hy, UInt32.ofInt_mul], Int.natAbs_mul i j ▸ Nat.mul_le_mul hi hj⟩

/-- A number of 16 bits is small. -/
theorem readSigned_small (bytes position) : IsSmall (readSigned bytes position) 32768 := by
  have small (x : Int16) : IsSmall x.toInt32.toUInt32 32768 := by
    refine ⟨x.toInt, ?_, by have := x.le_toInt; have := x.toInt_lt; omega⟩
    rw [← Int32.ofInt_int16ToInt, ← UInt32.toNat_inj]
    simp [Int32.ofInt, UInt32.ofInt]
    omega
  exact small _

/-- The weight of a line is small. -/
theorem Weights.ofLine_small (weights : Weights) (line) : IsSmall (weights.ofLine line) 32768 := by
  unfold Weights.ofLine
  split
  · exact readSigned_small ..
  · exact .zero _

/-- A slope adds the weights of three lines at most. -/
theorem Weights.slopes_small (weights : Weights) (quarter) (hl : lane < 16) :
    IsSmall ((weights.slopes quarter).get lane) (32768 + 32768 + 32768) := by
  rw [Weights.slopes, Lanes.get_ofFn hl]
  refine ((weights.ofLine_small _).add (weights.ofLine_small _)).add ?_
  split
  · exact weights.ofLine_small _
  · exact .zero _

/-- With `2 ^ 22` added, every number weighs between 0 and `2 ^ 23`. -/
theorem Quarters.of_isLight : (Quarters.of weights opens live forced).IsLight := by
  intro quarter t hq ht lane hl
  have centred : IsSmall (t.toUInt32 - 33) 33 := by
    refine ⟨t - 33, ?_, by omega⟩
    revert t; decide +kernel
  have own : IsSmall (weights.ofCell ((cellsOf quarter).get lane)) 32768 := readSigned_small ..
  have ⟨i, same, size⟩ := own.add ((weights.slopes_small quarter hl).mul centred)
  have : ((Quarters.of weights opens live forced).get quarter).weight lane t.toUInt32 =
      UInt32.ofInt i + 0x400000 := by
    simp only [Quarters.get_of hq, Quarter.weight, Quarter.of, Lanes.get_zip hl, ← same]
    grind
  rw [this]
  simp [UInt32.ofInt]
  omega

end Mkt
