import Mkt.Checker.Checker
import Mkt.Checker.Classes
/-! # The checker, as the program takes it -/
namespace Mkt

/-- `Mkt/Proof/Sound.lean` proves it sound. -/
def machine : Machine where
  State := Checker
  start diagonals job := Checker.start diagonals job.prefixes
  feed := Checker.feed
  finish := Checker.finish
  records := Checker.records
  prefixCount := prefixes.size
  missing := missing
  classes := classes

end Mkt
