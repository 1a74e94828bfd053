#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <memory>

#include "cli/commands.h"
#include "cli/report.h"
#include "cli/wording.h"
#include "cli/work_options.h"

namespace mkt::cli {
namespace {

namespace fs = std::filesystem;

struct StatusOptions {
  std::string directory;
  bool json = false;
};

/// There is no lock to tell a live run from a dead one, but a live one writes every few seconds.
std::optional<double> seconds_since_last_write(const RunDirectory& directory) {
  if (!fs::is_directory(directory.journal())) return std::nullopt;
  std::optional<double> least;
  for (const fs::directory_entry& segment : fs::directory_iterator(directory.journal())) {
    const std::chrono::duration<double> age =
        fs::file_time_type::clock::now() - segment.last_write_time();
    least = std::max(0.0, std::min(least.value_or(age.count()), age.count()));
  }
  return least;
}

ExitCode show_status(const StatusOptions& options) {
  const RunDirectory directory = RunDirectory::open(options.directory);
  const Survey survey = survey_directory(directory);
  const std::optional<double> age = seconds_since_last_write(directory);
  const std::optional<double> left = cpu_seconds_left(directory.ledger().tree(), survey);
  log_troubles(survey);
  if (options.json) {
    Json json = report_json(directory, survey);
    json.set("cpu_seconds_left", left).set("seconds_since_last_write", age);
    fmt::print("{}\n", json.pretty());
    return exit_code_for(survey, true);
  }
  fmt::print("{}", report_text(survey));
  if (!survey.asked_gaps.empty()) {
    fmt::print("CPU time left: {}.\n", left ? "about " + format_duration(*left) : "unknown");
  } else if (!survey.gaps.empty()) {
    fmt::print("The part that was asked for is finished.\n");
  }
  if (age) {
    fmt::print("The journal holds {}, and was last written {} ago.\n",
               count_of(survey.starts.size(), "start"), format_duration(*age));
  }
  return exit_code_for(survey, true);
}

}  // namespace

Command status_command() {
  const auto options = std::make_shared<StatusOptions>();
  return {"status",
          "Show the progress of a live or stopped run; it changes nothing",
          {"mkt status runs/8x8-ranks-files"},
          {{"DIR", "", "A run directory", &options->directory, true}, json_option(options->json)},
          [options] { return show_status(*options); }};
}

}  // namespace mkt::cli
