#include <unistd.h>

#include <cstdio>
#include <memory>
#include <system_error>

#include "cli/commands.h"
#include "cli/problem_options.h"
#include "cli/work_options.h"
#include "enumerator/prover.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

struct ProveOptions {
  ProblemOptions problem;
  std::vector<std::string> prefix;
  std::optional<std::string> part;
  std::string isa;
};

ExitCode write_proof(const ProveOptions& options) {
  const Problem problem = options.problem.problem();
  check_provable(problem);
  if (options.prefix.empty() == !options.part) {
    throw InputError("give either --prefix CELLS or --part K/M; --part 0/1 is the whole problem");
  }
  const std::vector<Prefix> prefixes =
      options.part ? prefixes_of(problem, ProofPart::parse(*options.part))
                   : std::vector{parse_proof_prefix(problem.board, options.prefix)};
  if (isatty(STDOUT_FILENO) != 0) {
    throw InputError("a proof is binary, and can be gigabytes long: pipe it into mkt-check");
  }
  prove(problem, prefixes, options.isa, [](std::span<const std::uint8_t> bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size()) {
      throw std::system_error(errno, std::generic_category(), "cannot write the proof");
    }
  });
  return ExitCode::kDone;
}

}  // namespace

Command prove_command() {
  const auto options = std::make_shared<ProveOptions>();
  Command command{"prove",
                  "Write a proof, for mkt-check, of which tours a part of a problem has",
                  {"mkt prove --sums diagonally-magic --part 7/10000 | "
                   "mkt-check --board 8x8 --sums ranks,files,diagonals --part 7/10000",
                   "mkt prove --board 6x6 --sums ranks --prefix a6,b4 | "
                   "mkt-check --board 6x6 --sums ranks --prefix a6,b4"},
                  {},
                  [options] { return write_proof(*options); }};
  options->problem.declare(command.options);
  std::erase_if(command.options, [](const Option& option) {
    return option.name != "--board" && option.name != "--sums";
  });
  command.options.insert(
      command.options.end(),
      {{"--prefix", "CELLS", "The cells of 1, N, 2, N - 1, ..., such as c8,e1", &options->prefix},
       {"--part", "K/M", "Part K (from 0) of M parts of the whole problem", &options->part},
       isa_option(options->isa)});
  return command;
}

}  // namespace mkt::cli
