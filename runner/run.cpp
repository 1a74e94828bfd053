#include "runner/run.h"

#include <fmt/core.h>

#include <utility>

#include "board/problem_spelling.h"
#include "catalogue/verifier.h"
#include "enumerator/prover.h"
#include "merge/evidence.h"
#include "merge/summary.h"
#include "partition/ledger/measure.h"
#include "runner/recorder.h"
#include "runner/search.h"

namespace mkt {
namespace {

/// A stop must fit into what a batch system leaves it, so it writes the files of no more classes.
constexpr std::uint64_t kMostClassesAtAStop = 100'000;
/// For the same reason the journal is checked as it grows, whenever so many tours are new.
constexpr std::uint64_t kMostUncheckedTours = 1000;
constexpr double kBytesWorthAWarning = 1e9;
/// Fewer tours do not tell how many are to come.
constexpr std::uint64_t kTellingTours = 1000;

class Run {
 public:
  Run(const RunRequest& request, const Checker* checker, ProcessGroup& group,
      const RunCallbacks& callbacks)
      : request_(request),
        checker_(checker),
        group_(group),
        callbacks_(callbacks),
        ledger_(
            RunDirectory::ledger_for(request.directory, request.problem,
                                     tree_for(request.problem, request.selection, request.search))),
        selected_(request.selection.region(ledger_)),
        directory_(RunDirectory::claim(request.directory, ledger_)),
        nodes_by_mpi_rank_(group.processes()) {}

  RunResult lead() {
    evidence_.emplace(ledger_);
    Survey survey = read_on();
    if (const Region left = left_by(survey); !left.empty()) {
      callbacks_.on_begin(left != selected_);
      const std::optional<WorkLeft> work = price(left, survey);
      survey.classes.reset();
      // That all is done must rest on the journal as it lies on the disk now, so it is read anew.
      if (work && search(*work)) evidence_.emplace(ledger_);
      callbacks_.on_recorded();
    }
    std::optional<RunResult> result;
    keep_up_with_journal(directory_, [&] { result = write_up(read_on()); });
    return with_checkers_total(std::move(result).value());
  }

 private:
  [[nodiscard]] Region left_by(const Survey& survey) const {
    if (checker_ == nullptr) return selected_.intersected(survey.gaps);
    const Certificate* certificate = survey.certificate_of(checker_->name());
    return certificate == nullptr ? selected_ : selected_.without(certificate->accepted);
  }

  /// Nothing here need be trusted, so the checker has the last word on whether a prefix is left
  /// out.
  [[nodiscard]] RunResult with_checkers_total(RunResult result) const {
    if (checker_ == nullptr) return result;
    result.checker = checker_->name();
    const Certificate* certificate = result.survey.certificate_of(checker_->name());
    if (certificate == nullptr || !certificate->is_whole) return result;
    const CheckersTotal total = checker_->total(certificate->receipts);
    const std::uint64_t classes = result.survey.counts.arithmetic;
    if (result.survey.faults.empty() && total.classes.value_or(classes) != classes) {
      throw RejectedProof(
          fmt::format("the checker does not count the catalogue's {} classes, but {}", classes,
                      total.classes.value_or(0)));
    }
    result.checkers_total = total;
    return result;
  }

  Survey read_on() {
    evidence_->read(directory_.journal());
    Survey survey = evidence_->survey(request_.search.count_only);
    if (const auto proof = request_.use_theory ? rule_out(ledger_.problem()) : std::nullopt) {
      settle_by_theory(survey, *proof);
    }
    return survey;
  }

  RunResult write_up(Survey survey) {
    const bool is_done = left_by(survey).empty();
    const bool is_stale = !is_done && survey.counts.arithmetic > kMostClassesAtAStop;
    if (is_stale) {
      write_results_but_tours(directory_, survey);
    } else {
      callbacks_.on_catalogue(survey);
      write_results(directory_, survey, {.title = describe(ledger_.problem())});
    }
    return {directory_, std::move(survey), is_done, is_stale, nodes_by_mpi_rank_};
  }

  [[nodiscard]] std::string kernel() const {
    if (checker_ != nullptr) return Prover::name(request_.search.isa);
    return searcher_for(ledger_, request_.search)->name();
  }

  /// A checker prints again the tours that other work has found.
  [[nodiscard]] std::uint64_t tours_before(const Survey& survey) const {
    if (checker_ == nullptr) return survey.numbered;
    const Certificate* certificate = survey.certificate_of(checker_->name());
    return certificate == nullptr ? 0 : certificate->numbered;
  }

  /// Nothing, if a stop comes first.
  std::optional<WorkLeft> price(const Region& left, const Survey& survey) {
    const Tree& tree = ledger_.tree();
    const PriceGuide prices = evidence_->prices_for(kernel());
    WorkLeft work{.region = left,
                  .done_before = selected_.without(left),
                  .tours_before = tours_before(survey),
                  .starts_before = survey.starts.size(),
                  .prices = prices};
    const std::optional<Price> price =
        prices.outlook(unit_shares(tree, work.done_before), unit_shares(tree, left)).left;
    const std::optional<Price> estimate =
        price ? price : rough_estimate(ledger_, left, request_.search, callbacks_.watch);
    if (!estimate) return std::nullopt;
    work.cpu_seconds = estimate->cpu_seconds;
    callbacks_.on_estimate(work.cpu_seconds, price.has_value());
    return work;
  }

  /// It goes by the tours found. A sample of the tree would not do: one that meets a single tour
  /// of 8x8 by chance foretells a million.
  void foresee_size(const Progress& now) {
    if (has_told_size_ || request_.search.count_only) return;
    const std::optional<double> share = now.tours >= kTellingTours ? now.share : std::nullopt;
    const double numbered = static_cast<double>(now.tours) / share.value_or(1);
    const Board& board = ledger_.problem().board;
    const double in_the_journal = 2 * board.size() + 1;
    const double classes = numbered / images_;
    const double bytes = classes * (in_the_journal + catalogue_bytes_per_class(board));
    has_told_size_ = bytes >= kBytesWorthAWarning;
    if (has_told_size_) callbacks_.on_many_tours({classes, bytes, !share.has_value()});
  }

  /// False if it stopped early.
  bool search(const WorkLeft& left) {
    mark_catalogue_stale(directory_);
    Recorder recorder(ledger_, directory_.journal(),
                      {request_.command, request_.selection, kernel()}, group_);
    std::uint64_t unchecked = 0;
    Watch watch = callbacks_.watch;
    // This comes just after jobs are handed out, so no worker waits for it.
    watch.on_progress = [&](const Progress& now) {
      if (unchecked >= kMostUncheckedTours) {
        evidence_->read_segment(recorder.segment());
        unchecked = 0;
      }
      foresee_size(now);
      callbacks_.watch.on_progress(now);
    };
    bool has_tour = left.tours_before > 0;
    const auto keep = [&](Record& record, int mpi_rank) {
      recorder.keep(record);
      nodes_by_mpi_rank_.at(mpi_rank) += record.nodes;
      if (!record.tours || record.tours->empty()) return;
      unchecked += record.count;
      if (has_tour) return;
      has_tour = solution_faults(record.tours->front(), ledger_.problem()).empty();
      if (has_tour) callbacks_.on_first_tour(record.tours->front());
    };
    const bool is_done =
        search_region(group_, ledger_, request_.search, left, watch, keep, checker_);
    recorder.sync();
    return is_done;
  }

  const RunRequest& request_;
  const Checker* checker_;
  ProcessGroup& group_;
  const RunCallbacks& callbacks_;
  Ledger ledger_;
  Region selected_;
  /// The grids in most classes.
  double images_ = static_cast<double>(group_of(ledger_.problem()).size());
  RunDirectory directory_;
  std::vector<std::uint64_t> nodes_by_mpi_rank_;
  std::optional<Evidence> evidence_;
  bool has_told_size_ = false;
};

}  // namespace

std::optional<RunResult> carry_out_run(const RunRequest& request, ProcessGroup& group,
                                       const RunCallbacks& callbacks) {
  const auto checker =
      request.checker
          ? std::make_unique<Checker>(*request.checker, request.problem, callbacks.watch.must_stop)
          : nullptr;
  if (!leads_search(group, request.problem, request.search, callbacks.watch, checker.get()))
    return std::nullopt;
  return Run(request, checker.get(), group, callbacks).lead();
}

}  // namespace mkt
