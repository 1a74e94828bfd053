#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <system_error>
#include <utility>

#include "cli/advice.h"
#include "cli/board_list.h"
#include "cli/commands.h"
#include "cli/count_table.h"
#include "cli/failure.h"
#include "cli/problem_options.h"
#include "cli/processes.h"
#include "cli/progress.h"
#include "cli/report.h"
#include "cli/run_request.h"
#include "cli/wording.h"
#include "runner/search.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

struct TableOptions {
  std::vector<std::string> boards;
  int step = 1;
  ProblemOptions problem;
  RunManner manner;
  std::string directory = "runs";
  std::optional<int> threads;
  std::optional<std::string> time_limit;
  std::optional<std::string> format;
  std::vector<std::string> term;
  std::optional<int> first_index;
  bool json = false;
};

void check_format(const TableOptions& options, const BoardList& list) {
  const std::string format = options.format.value_or("text");
  if (format != "text" && format != "csv" && format != "latex" && format != "b-file") {
    throw InputError(fmt::format("--format is text, csv, latex or b-file, not '{}'", format));
  }
  if (options.json && options.format) throw InputError("give --json or --format, not both");
  if (format != "b-file" && (!options.term.empty() || options.first_index)) {
    throw InputError("--term and --first-index are for --format b-file");
  }
  if (format == "b-file" && !options.first_index && !list.first_index) {
    throw InputError("a b-file of several ranges or boards needs --first-index");
  }
  for (const std::string& column : options.term) {
    if (std::ranges::count(count_columns(), column) == 0) {
      throw InputError(fmt::format("--term cannot take '{}': the columns are {}", column,
                                   joined(count_columns(), ", ")));
    }
    if (options.manner.count_only && needs_tours(column)) {
      throw InputError(fmt::format("--count-only cannot tell the {} classes", column));
    }
  }
}

void print(const TableOptions& options, const BoardList& list,
           const std::vector<RunRequest>& requests, const std::vector<Survey>& rows) {
  if (options.json) {
    Json boards = Json::array();
    for (std::size_t i = 0; i < rows.size(); ++i) {
      boards.push_back(report_json(requests[i].directory, rows[i]));
      boards.back()["board"] = rows[i].problem.board.name();
    }
    const bool is_complete = std::ranges::all_of(rows, &Survey::complete);
    fmt::print("{}\n", indented({{"complete", is_complete}, {"boards", boards}}));
  } else if (options.format == "b-file") {
    const std::vector<std::string> usual{"frenicle"};
    fmt::print("{}", b_file(rows, options.term.empty() ? usual : options.term,
                            options.first_index.value_or(list.first_index.value_or(1))));
  } else if (options.format == "latex") {
    fmt::print("{}", table_latex(rows));
  } else {
    fmt::print("{}", options.format == "csv" ? table_csv(rows) : table_text(rows));
  }
}

Survey count_board(const RunRequest& request, ProcessGroup& group, const Stop& stop) {
  ProgressBar bar;
  RunCallbacks callbacks = run_callbacks(stop, bar);
  callbacks.on_begin = [&](bool resumes) { announce_search(request, resumes); };
  callbacks.on_estimate = [&](double cpu_seconds, bool /*is_known*/) {
    warn_if_too_long(request.problem, cpu_seconds / group.threads());
  };
  callbacks.on_recorded = [&] { bar.finish(); };
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): a lone process leads
  Survey survey = carry_out_run(request, group, callbacks).value().survey;
  survey.classes.reset();
  survey.only_counted |= request.search.count_only;
  log_troubles(survey);
  return survey;
}

ExitCode tabulate(const TableOptions& options, ProcessGroup& group, const Stop& stop) {
  const BoardList list = parse_boards(options.boards, options.step);
  check_format(options, list);
  std::vector<RunRequest> requests;
  for (const Board& board : list.boards) {
    requests.push_back(
        run_request(options.problem.problem(board), {}, options.manner, options.directory));
    require_an_engine(requests.back().problem, requests.back().search);
  }
  warn_if_portable(options.manner.kernel.isa);

  std::vector<Survey> rows;
  try {
    for (const RunRequest& request : requests) {
      if (!rows.emplace_back(count_board(request, group, stop)).complete()) break;
    }
  } catch (const std::system_error& error) {
    return report_failed_write(error);
  }
  print(options, list, requests, rows);
  const Survey& last = rows.back();
  if (!last.complete()) {
    log(fmt::format("The table ends early, at {}.{}", last.problem.board.name(),
                    last.faults.empty() ? " The same command resumes." : ""));
  }
  return exit_code_for(last, last.complete());
}

ExitCode table(const TableOptions& options) {
  if (launched_tasks() > 1 && number_in("MKT_NO_MPI") == 0) {
    throw InputError(
        "a table is made by one process. Give a large board to `mkt run` under the launcher: the "
        "table then finds its directory");
  }
  const Stop stop(options.time_limit);
  return in_every_process({}, options.threads,
                          [&](ProcessGroup& group) { return tabulate(options, group, stop); });
}

}  // namespace

Command table_command() {
  const auto options = std::make_shared<TableOptions>();
  Command command{
      "table",
      "Count the tours of a range of boards; the same command resumes",
      {"mkt table --boards 4x8..4x16 --sums files --count-only",
       "mkt table --boards 4x2..4x20 --step 2 --sums files --count-only --format b-file --term "
       "quasi-magic"},
      {{"--boards", "LIST", "Boards and ranges, such as 4x8..4x18 or 5x5..6x6,3x8",
        &options->boards, true},
       {"--step", "N", "How much a side grows from board to board (default 1)", &options->step}},
      [options] { return table(*options); }};
  options->problem.declare(command.options);
  std::erase_if(command.options, [](const Option& option) {
    return option.name == "--board" || option.name == "--given";
  });
  command.options.insert(
      command.options.end(),
      {{"--dir", "DIR", "Holds a run directory for each board (default: runs)",
        &options->directory},
       threads_option(options->threads),
       time_limit_option(options->time_limit),
       {"--format", "NAME", "text (default), csv, latex or b-file", &options->format},
       {"--term", "LIST", "The columns whose sum is a b-file's term (default: frenicle)",
        &options->term},
       {"--first-index", "N", "Of a b-file (default: the side that grows, divided by the step)",
        &options->first_index},
       json_option(options->json)});
  options->manner.declare(command.options);
  options->manner.kernel.declare(command.options);
  return command;
}

}  // namespace mkt::cli
