import Mkt.Program
import Mkt.Proof.Sound
/-!
# The program, with its checker

This file is trusted. It is the only one that imports both the trusted files and the others, and
`checker/audit.lean` sees to it that those cannot change the syntax of this line.
-/

def main : List String → IO UInt32 := Mkt.program Mkt.machine Mkt.machine_is_sound
