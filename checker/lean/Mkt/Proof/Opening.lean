import Mkt.Checker.Prefixes
import Mkt.Proof.Node
/-! # The prefixes of a tour -/
namespace Mkt

/-- A prefix has the length that was asked for. -/
theorem Tour.length_opening (tour : Tour) (length) : (tour.opening length).length = length := by
  induction length <;> simp [Tour.opening, *]

/-- A tour lies below the node of each of its prefixes. -/
theorem Tour.below_opening (tour : Tour) {length} (short : length ≤ 64) :
    let node := Node.ofPrefix (tour.opening length)
    tour.Below node ∧ node.low = (length + 1) / 2 ∧ node.high = 65 - length / 2 := by
  induction length with
  | zero => exact ⟨tour.below_empty, rfl, rfl⟩
  | succ length ih =>
    have ⟨below, low, high⟩ := ih (by omega)
    simp only [Tour.opening, Node.ofPrefix, tour.length_opening]
    generalize Node.ofPrefix (tour.opening length) = node at *
    have next : numberAt length = node.next (length % 2 == 1) := by
      simp only [numberAt, Node.next, beq_iff_eq]
      split <;> omega
    refine ⟨next ▸ below.after (by unfold Node.openCount; omega) _, ?_⟩
    simp only [Node.after, Node.next, beq_iff_eq]
    split <;> simp only <;> omega

/-- A tour agrees with the node of each of its prefixes that has both heads. -/
theorem Tour.agrees_opening (tour : Tour) {length} (long : 2 ≤ length) (short : length ≤ 64) :
    tour.Agrees (.ofPrefix (tour.opening length)) :=
  have ⟨below, _, _⟩ := tour.below_opening short
  ⟨below, by omega⟩

end Mkt
