#include "runner/run.h"

#include <system_error>
#include <utility>

#include "board/description.h"
#include "catalogue/verifier.h"
#include "merge/summary.h"
#include "partition/ledger/measure.h"
#include "runner/recorder.h"
#include "runner/search.h"
#include "support/error.h"

namespace mkt {
namespace {

/// So much finished work prices the rest better than a quick sample of its scattered gaps.
constexpr double kTellingCpuSeconds = 30;

/// Nothing has begun yet, so there is nothing to resume.
RunDirectory claim(const std::filesystem::path& path, const Ledger& ledger) {
  try {
    return RunDirectory::claim(path, ledger);
  } catch (const StorageError& error) {
    throw InputError(error.what());
  }
}

class Run {
 public:
  Run(const RunRequest& request, ProcessGroup& group, const RunCallbacks& callbacks)
      : request_(request),
        group_(group),
        callbacks_(callbacks),
        ledger_(RunDirectory::ledger_for(request.directory, request.problem)),
        selected_(request.selection.region(ledger_)),
        directory_(claim(request.directory, ledger_)),
        nodes_by_mpi_rank_(group.processes()) {}

  RunResult lead() {
    Survey survey = read_survey();
    if (const auto proof = request_.use_theory ? rule_out(ledger_.problem()) : std::nullopt) {
      settle_by_theory(survey, *proof);
    }
    try {
      if (const Region left = selected_.intersected(survey.gaps); !left.empty()) {
        callbacks_.on_begin(left != selected_);
        const std::optional<double> cpu_seconds = price(left, survey);
        const std::uint64_t tours = std::exchange(survey, Survey(ledger_.problem())).numbered;
        if (cpu_seconds) search({left, *cpu_seconds, share_of(ledger_.tree(), selected_), tours});
        callbacks_.on_recorded();
        survey = read_survey();
      }
      write_results(directory_, survey, {.title = describe(ledger_.problem())});
    } catch (const std::system_error& error) {
      throw StorageError(error.what());
    }
    const bool is_done = selected_.intersected(survey.gaps).empty();
    return {directory_, std::move(survey), is_done, nodes_by_mpi_rank_};
  }

 private:
  [[nodiscard]] Survey read_survey() const {
    return survey_journal(ledger_, directory_.journal(), request_.search.count_only);
  }

  /// In CPU seconds. Nothing, if a stop comes first.
  [[nodiscard]] std::optional<double> price(const Region& left, const Survey& survey) const {
    if (left == survey.asked_gaps && survey.cost.cpu_seconds >= kTellingCpuSeconds) {
      if (const auto priced = cpu_seconds_left(ledger_.tree(), survey)) return priced;
    }
    return sampled_cpu_seconds(ledger_, left, request_.search, callbacks_.watch);
  }

  void search(const WorkLeft& left) {
    callbacks_.on_estimate(left.cpu_seconds);
    const std::string kernel = make_searcher(ledger_.problem(), request_.search)->name();
    Recorder recorder(ledger_, directory_.journal(), {request_.command, request_.selection, kernel},
                      group_);
    bool has_tour = left.tours_before > 0;
    search_region(group_, ledger_, left, callbacks_.watch, [&](Record& record, int mpi_rank) {
      recorder.keep(record);
      nodes_by_mpi_rank_.at(mpi_rank) += record.nodes;
      if (has_tour || !record.tours || record.tours->empty()) return;
      has_tour = solution_faults(record.tours->front(), ledger_.problem()).empty();
      if (has_tour) callbacks_.on_first_tour(record.tours->front());
    });
    recorder.sync();
  }

  const RunRequest& request_;
  ProcessGroup& group_;
  const RunCallbacks& callbacks_;
  Ledger ledger_;
  Region selected_;
  RunDirectory directory_;
  std::vector<std::uint64_t> nodes_by_mpi_rank_;
};

}  // namespace

std::optional<RunResult> carry_out_run(const RunRequest& request, ProcessGroup& group,
                                       const RunCallbacks& callbacks) {
  if (!leads_search(group, request.problem, request.search, callbacks.watch)) return std::nullopt;
  return Run(request, group, callbacks).lead();
}

}  // namespace mkt
