import Lean.Parser
import Lean.Util.Path
/-!
# What the sources of the verified checker may say

    lean --run checker/audit.lean checker/lean

This file is trusted. Lean's kernel checks proofs, but a Lean file can do more than define and
prove. It can change the syntax of the files that import it, give a function other code than the
proofs are about, or run a program while it is built. So this parses the sources before anything
builds them, and allows only what is listed here.
-/
open Lean

/-- Each only declares, or is part of a term or a tactic. -/
def keywords : List String := [
  -- Commands
  "abbrev", "def", "deriving", "end", "extends", "import", "inductive", "instance", "namespace",
  "set_option", "structure", "theorem", "variable", "where",
  -- Terms
  "Prop", "Type", "break", "by", "catch", "do", "else", "for", "from", "fun", "have", "if", "in",
  "let", "match", "mut", "nofun", "repeat", "return", "s!", "show", "then", "try", "unless", "with",
  -- Tactics
  "ac_rfl", "all_goals", "and_intros", "apply", "at", "by_cases", "case", "cases", "clear", "congr",
  "constructor", "decide", "disch", "exact", "false", "fun_cases", "generalize", "generalizing",
  "grind", "grobner", "induction", "infer_instance", "intro", "iterate", "next", "obtain", "omega",
  "only", "rcases", "refine", "repeat'", "revert", "rfl", "rintro", "rw", "rwa", "simp", "simp_all",
  "simpa", "split", "subst", "unfold", "using"]

/-- These only tell the compiler or a tactic when to unfold a definition. -/
def attributes : List Name := [`inline, `noinline, `macro_inline, `irreducible]

/-- These only leave out some lemmas that Lean would make. -/
def options : List Name := [`genInjectivity, `genSizeOf]

/-- How a line of the lakefile may start. No other key can pass an option to Lean. -/
def lakefileLines : List String := [
  "#", "[[lean_lib]]", "[[lean_exe]]", "name = ", "defaultTargets = ", "globs = ", "root = ",
  "leanOptions = { autoImplicit = false, warningAsError = true }"]

/-- The files directly in `Mkt/` are trusted. Those in its folders are not. -/
def isTrusted (module : Name) : Bool := module.getPrefix == `Mkt

/-- Only `Main` sees both kinds. Nothing else of Lean's library comes in, with its syntax. -/
def mayImport (module imported : Name) : Bool :=
  if isTrusted module then isTrusted imported || imported == `Std.Internal.UV.System
  else imported.getRoot == `Mkt

/-- What is wrong with a piece of syntax itself, whatever it holds. -/
def objection (module : Name) (piece : Syntax) : Option String :=
  match piece with
  | .atom _ word =>
    if !word.any Char.isAlpha || keywords.contains word then none
    else if word == "builtin_initialize" && isTrusted module then none
    else s!"the keyword {word}"
  | .ident _ _ name _ =>
    -- The compiler takes `f._unsafe_rec` for the code of `f`, and `_root_` leaves a namespace.
    if name.isInternal then s!"the name {name}" else none
  | .node _ ``Parser.Module.import _ =>
    let imported := ((piece.find? (·.isIdent)).getD .missing).getId
    if mayImport module imported then none else s!"the import of {imported}"
  | .node _ ``Parser.Term.attrInstance _ =>
    let name := piece[1][0].getId
    if attributes.contains name then none else s!"the attribute {name}"
  | .node _ ``Parser.Command.namespace _ =>
    -- Another might bring syntax of its own, and Lean would parse the file otherwise than we do.
    if piece[1].getId == `Mkt then none else s!"the namespace {piece[1].getId}"
  | .node _ _ parts =>
    if piece[0].isToken "set_option" && !options.contains parts[1]!.getId
    then s!"the option {piece[1].getId}" else none
  | .missing => "a gap"

/-- Literals and comments are only text. -/
def isText (piece : Syntax) : Bool :=
  [strLitKind, charLitKind, numLitKind, interpolatedStrLitKind, ``Parser.Command.docComment,
    ``Parser.Command.moduleDoc].contains piece.getKind

/-- What is wrong with a piece of syntax, and with all that it holds. -/
partial def objections (module : Name) (piece : Syntax) : List String :=
  if isText piece then []
  else (objection module piece).toList ++ piece.getArgs.toList.flatMap (objections module)

/-- What is wrong with a file, whose path below the folder is `parts`. -/
def auditFile (core : Environment) (file : System.FilePath) (parts : List String) :
    IO (List String) := do
  if parts == ["lean-toolchain"] || parts == ["lake-manifest.json"] then return []
  if parts == ["lakefile.toml"] then
    let lines := (← IO.FS.lines file).toList
    let isPlain (line : String) := line.isEmpty || lakefileLines.any (line.startsWith ·)
    return (lines.filter (!isPlain ·)).map (s!"the line {·}")
  unless parts == ["Main.lean"] || (parts.head? == "Mkt" && file.extension == "lean") do
    return ["this file"]
  let module := parts.dropLast.foldl Name.str .anonymous |>.str (file.fileStem.getD "")
  try return objections module (← Parser.testParseFile core file)
  catch _ => return ["syntax that is not Lean's own"]

/-- Exit code 1 says that something is not allowed. -/
unsafe def main (arguments : List String) : IO UInt32 := do
  let [folder] := arguments | IO.eprintln "usage: lean --run audit.lean FOLDER"; return 2
  let folder ← IO.FS.realPath folder
  initSearchPath (← findSysroot)
  enableInitializersExecution
  let core ← importModules #[{ module := `Init }] {} (loadExts := true)
  let mut code := 0
  for file in ← folder.walkDir (return ·.fileName != ".lake") do
    if ← file.isDir then continue
    let parts := file.components.drop folder.components.length
    for fault in (← auditFile core file parts).eraseDups do
      IO.eprintln s!"{"/".intercalate parts}: {fault} is not allowed"
      code := 1
  return code
