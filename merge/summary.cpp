#include "merge/summary.h"

#include <fmt/core.h>

#include <array>

#include "board/problem_spelling.h"
#include "support/atomic_file.h"

namespace mkt {
namespace {

std::string units_table(const Tree& tree, const Survey& survey) {
  std::string table = "unit\timages\tcomplete\ttours\tnodes\tcpu_seconds\n";
  for (std::size_t i = 0; i < survey.units.size(); ++i) {
    const UnitSurvey& row = survey.units[i];
    table +=
        fmt::format("{}\t{}\t{}\t{}\t{}\t{:.3f}\n", tree.units()[i].name, tree.units()[i].weight,
                    row.complete ? "yes" : "no", row.tours, row.cost.nodes, row.cost.cpu_seconds);
  }
  return table;
}

std::string starts_table(const Survey& survey) {
  constexpr std::array kColumns{"id",     "time",  "version", "commit", "cpu",
                                "kernel", "ranks", "threads", "command"};
  std::string table;
  for (const char* column : kColumns) table += fmt::format("{}\t", column);
  table.back() = '\n';
  for (const Entry& start : survey.starts) {
    for (const char* column : kColumns)
      table += (start.has(column) ? start.text(column) : "") + '\t';
    table.back() = '\n';
  }
  return table;
}

std::string givens_grid(const Problem& problem) {
  std::vector<std::string> cells(problem.board.size(), ".");
  for (const Given& given : problem.givens) cells[index(given.cell)] = std::to_string(given.number);
  std::string grid;
  for (int i = 0; i < problem.board.size(); ++i) {
    grid += fmt::format("{:>3}{}", cells[i], (i + 1) % problem.board.files() == 0 ? '\n' : ' ');
  }
  return grid;
}

}  // namespace

Json summary_json(const Survey& survey) {
  const ClassCounts& counts = survey.catalogue.counts();
  const auto classes = [&](std::uint64_t count) {
    return survey.only_counted ? Json() : Json(count);
  };
  return Json::object({
      {"problem", problem_flags(survey.catalogue.problem())},
      {"complete", survey.complete()},
      {"selection_complete", survey.asked_gaps.empty() && survey.faults.empty()},
      {"covered", survey.covered},
      {"impossible", survey.impossible ? Json(survey.impossible->argument) : Json()},
      {"numbered", survey.numbered},
      {"arithmetic", classes(counts.arithmetic)},
      {"geometric", classes(counts.geometric)},
      {"diagonal", classes(counts.diagonal)},
  });
}

void write_results(const RunDirectory& directory, const Survey& survey, CatalogueOptions options) {
  std::filesystem::create_directories(directory.catalogue());
  if (!survey.only_counted || survey.catalogue.counts().arithmetic > 0) {
    options.complete = survey.complete() && !survey.only_counted;
    write_catalogue(survey.catalogue, directory.catalogue(), options);
  }
  write_atomically(directory.catalogue() / "summary.json", summary_json(survey).pretty() + '\n');
  write_atomically(directory.path() / "units.tsv", units_table(directory.ledger().tree(), survey));
  write_atomically(directory.path() / "starts.tsv", starts_table(survey));
  const Problem& problem = directory.ledger().problem();
  if (!problem.givens.empty()) write_atomically(directory.givens(), givens_grid(problem));
}

}  // namespace mkt
