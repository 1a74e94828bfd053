#include "cli/find_report.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

#include "board/line_sums.h"
#include "catalogue/grid_writer.h"
#include "catalogue/known_tours.h"
#include "catalogue/verifier.h"
#include "cli/unit_report.h"
#include "cli/wording.h"

namespace mkt::cli {
namespace {

std::string first_few(std::vector<std::string> names) {
  constexpr std::size_t kMostNames = 3;
  if (names.size() > kMostNames) {
    names.resize(kMostNames);
    names.emplace_back("...");
  }
  return joined(names, ", ");
}

std::string nearness_text(const Problem& problem, const Approach& approach) {
  if (!approach.nearest) {
    if (approach.searched_whole) return "";
    return fmt::format("The nearest it came was {} of the {} numbers in place.\n",
                       approach.most_placed, problem.board.size());
  }
  const std::vector<std::string> faults = solution_faults(*approach.nearest, problem);
  if (faults.empty()) return "It met only solutions that it was given to start from.\n";
  return fmt::format("It met {} that came close. In the nearest, {}:\n{}",
                     count_of(approach.tours_met, "tour"), join_faults(faults),
                     format_grid(*approach.nearest));
}

bool is_searched_to_the_end(const FindResult& result) {
  if (!result.map) return result.approach.searched_whole;
  return std::ranges::all_of(result.units,
                             [&](int unit) { return (*result.map)[unit].is_settled; });
}

}  // namespace

std::optional<std::string> Haul::add(const Tour& tour) {
  ++tours_;
  families_.add(tour);
  const StoredCatalogue* stored = stored_catalogue_for(tour.board().name());
  std::optional<std::string> name = known_name(tour);
  if (name) {
    known_.push_back(*name);
  } else if (stored != nullptr && stored->kind == kind_of(tour)) {
    ++new_;
  }
  return name;
}

std::string Haul::known_text() const {
  if (known_.empty()) return "";
  const std::string subject = tours_ == 1               ? "It is"
                              : known_.size() == tours_ ? "All are"
                                                        : count_of(known_.size(), "is", "are");
  return fmt::format(" {} known already ({}).", subject, first_few(known_));
}

std::string Haul::text() const {
  std::string text;
  if (tours_ > 1) text = fmt::format(" They make {}.", count_of(families(), "family", "families"));
  text += known_text();
  if (new_ > 0) {
    text += fmt::format(" {} new to the stored catalogue.",
                        tours_ == 1 ? "It is" : count_of(new_, "is", "are"));
  }
  return text;
}

std::optional<std::string> stored_answer(const Problem& problem) {
  if (!is_stored_in_full(problem)) return {};
  const std::vector<Tour> tours = stored_solutions(problem);
  if (!tours.empty()) {
    std::vector<std::string> names;
    names.reserve(tours.size());
    for (const Tour& tour : tours) names.push_back(known_name(tour).value());
    return fmt::format(
        "The stored catalogue of {} is complete, and has {} of this problem ({}). No search can "
        "find another.",
        problem.board.name(), count_of(tours.size(), "class", "classes"), first_few(names));
  }
  return fmt::format(
      "The stored catalogue of {} is complete, and has no such tour, so more time will not find "
      "one. This search can only show how near a tour comes; `mkt run --certify` proves it anew.",
      problem.board.name());
}

std::string whereabouts_text(const FindResult& result, const std::set<int>& units,
                             const std::optional<std::string>& file) {
  std::vector<int> asked;
  std::ranges::set_intersection(result.units, units, std::back_inserter(asked));
  if (asked.empty()) return "";
  return fmt::format("\nFor {} the tour is in {}, and is not printed again. To see {}:\n  {}",
                     count_of(asked.size(), "unit"), file.value(), asked.size() == 1 ? "it" : "one",
                     command_to_show(*result.map, asked.front(), *file));
}

std::string shortfall_text(const FindRequest& request, const std::string& flags,
                           const FindResult& result) {
  const Approach& approach = result.approach;
  const std::string nearness =
      result.solutions == 0 && !result.map ? nearness_text(request.problem, approach) : "";
  if (const auto answer = stored_answer(request.problem)) return nearness + *answer;
  const std::string units =
      request.units.empty() ? "" : " --units " + shell_word(joined(request.units, ","));
  if (is_searched_to_the_end(result)) {
    const bool has_met_none = result.solutions == 0 && request.finder.starts.empty();
    return fmt::format(
        "{}The search has come to its end: there is no {} tour{}. For a record of that, with its "
        "coverage checked:\n  mkt run {}{}",
        nearness,
        has_met_none            ? "such"
        : request.finder.varied ? "other unrelated"
                                : "other",
        units.empty() ? "" : " with those ends", flags, units);
  }
  if (approach.exhausted) {
    return nearness +
           "The sources that --without leaves have nothing more to try, which proves nothing.";
  }
  return nearness + "The search stopped early, which proves nothing. " +
         (request.each_unit && request.collection
              ? "The same command goes on with the units that lack a tour."
              : "Try a longer --time-limit or another --seed.");
}

}  // namespace mkt::cli
