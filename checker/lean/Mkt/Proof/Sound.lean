import Mkt.Checker.Machine
import Mkt.Proof.Checker
import Mkt.Proof.Classes
import Mkt.Proof.Prefixes
/-! # The theorems of `Mkt/Theorems.lean` hold for the checker -/
namespace Mkt

/-- A magic tour has an image with least ends, whose prefix is in a share, which prints it. -/
theorem listed_of_covers {diagonals boards} (covers : machine.Covers diagonals boards) (tour : Tour)
    (magic : tour.Magic diagonals) : Listed boards tour.number := by
  have ⟨shares, covered, accepted⟩ := covers
  refine least_ends_suffice (fun tour magic least => ?_) tour magic
  have ⟨share, inShares, inShare⟩ := exists_share covered (opening_mem_prefixes tour least)
  have ⟨printed, subset, _, _, fed, finished⟩ := accepted share inShares
  have ⟨board, found, same⟩ := accepted_prints magic fed finished inShare (by omega) (by omega)
  exact .itself ⟨board, subset found, same⟩

theorem machine_is_sound : machine.Sound where
  every_magic_tour_is_listed := listed_of_covers
  no_diagonally_magic_tour covers := fun ⟨tour, magic⟩ => by
    simpa [Listed, Printed] using listed_of_covers covers tour magic
  every_board_is_a_magic_tour counted board mem :=
    have ⟨tour, magic, same⟩ := (of_classes counted).2 board mem
    ⟨tour, magic, board, List.mem_singleton_self _, fun _ _ => same ▸ rfl⟩
  classes_are_exact covers counted := hasClasses_of_listed counted (listed_of_covers covers)
  every_tour_of_prefix_is_printed _ magic long short := fun ⟨_, _, fed, finished⟩ =>
    accepted_prints magic fed finished (List.mem_singleton_self _) long short

end Mkt
