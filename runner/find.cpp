#include "runner/find.h"

#include <map>
#include <mutex>
#include <random>
#include <set>

#include "board/problem_spelling.h"
#include "catalogue/catalogue.h"
#include "catalogue/families.h"
#include "catalogue/verifier.h"
#include "runner/collection.h"
#include "runner/find_worker.h"
#include "support/error.h"

namespace mkt {
namespace {

class Find final : public JobSource {
 public:
  Find(const FindRequest& request, const FindCallbacks& callbacks, std::uint64_t seed)
      : request_(request),
        callbacks_(callbacks),
        group_(group_of(request.problem)),
        held_(request.problem),
        result_{.seed = seed} {}

  FindResult lead(ProcessGroup& group) {
    if (request_.each_unit || !request_.units.empty()) choose_units();
    result_.impossible = rule_out(request_.problem);
    if (result_.impossible) return result_;
    require_findable(request_.problem.board);
    if (request_.collection) {
      const std::lock_guard lock(collection_.emplace(*request_.collection));
      read_collection();
    }
    callbacks_.on_begin(result_.seed, held_.counts().arithmetic);
    for (const Tour& start : request_.finder.starts) {
      for (const Tour& image : solving_images(start, request_.problem)) {
        held_.add(image);
        if (result_.map) result_.only_in_starts.insert(result_.map->add_tour(image));
      }
    }
    group.work(nullptr, [&](Leader& leader) { leader.run(*this); });
    if (result_.approach.searched_whole) {
      for (const int unit : result_.units) settle(unit);
    }
    with_collection([](Collection& collection) { collection.close(); });
    for (const int unit : passed_on_) {
      result_.only_in_starts.erase(unit);
      result_.only_in_collection.erase(unit);
    }
    result_.is_done = result_.found == request_.limit || (request_.each_unit && wanted_.empty());
    return result_;
  }

 private:
  std::optional<Job> next() override {
    if (must_stop()) return std::nullopt;
    std::vector<Ends> wanted;
    wanted.reserve(wanted_.size());
    for (const auto& [unit, ends] : wanted_) {
      wanted.push_back(least_image(ends, request_.problem.board, group_));
    }
    return find_job(wanted);
  }

  void take(const Job& /*job*/, const Entry& answer, int /*mpi_rank*/) override {
    Findings findings = decode_findings(answer, request_.problem.board);
    for (const Tour& tour : findings.tours) keep(tour);
    for (const Ends ends : findings.searched) settle(unit_of(ends));
    result_.approach.add(std::move(findings.approach));
    result_.cpu_seconds += findings.cpu_seconds;
  }

  bool must_stop() override {
    return result_.approach.exhausted || has_enough() || callbacks_.must_stop();
  }

  [[nodiscard]] bool has_enough() const {
    return result_.found == request_.limit || (result_.map && wanted_.empty());
  }

  [[nodiscard]] int unit_of(Ends ends) const { return result_.map->unit_of(ends).value(); }

  void choose_units() {
    const UnitMap& map = result_.map.emplace(request_.problem);
    std::vector<std::string> names = request_.units;
    if (names.empty()) {
      for (const Unit& unit : map.units()) names.push_back(unit.name);
    }
    std::set<int> asked;
    for (const std::string& name : names) {
      const Ends ends = map.ends_named(name);
      const int unit = unit_of(ends);
      asked.insert(unit);
      if (!map[unit].is_settled) wanted_.emplace(unit, ends);
    }
    result_.units = {asked.begin(), asked.end()};
  }

  void settle(int unit) {
    result_.map->settle(unit);
    wanted_.erase(unit);
  }

  /// For a class that is in the collection, or was passed on.
  void note_held(const Tour& tour) {
    if (request_.finder.varied) families_.add(tour);
    if (!result_.map) return;
    const int unit = result_.map->add_tour(tour);
    if (request_.each_unit) wanted_.erase(unit);
  }

  /// A tour of the file counts whichever way up it stands.
  void read_collection() {
    for (const Tour& tour : collection_->read_on()) {
      for (const Tour& image : solving_images(tour, request_.problem)) {
        if (!held_.add(image)) continue;
        if (result_.map) result_.only_in_collection.insert(unit_of(ends_of(image)));
        note_held(image);
      }
    }
  }

  template <typename Action>
  void with_collection(const Action& action) {
    try {
      if (collection_) action(*collection_);
    } catch (const std::runtime_error& error) {
      collection_.reset();
      callbacks_.on_unsaved(error);
    }
  }

  /// Turned so that its ends are as the request names them.
  [[nodiscard]] Tour as_named(const Tour& tour) const {
    if (!result_.map) return tour;
    const Ends own = ends_of(tour);
    const auto named = wanted_.find(unit_of(own));
    for (const Symmetry& symmetry : group_) {
      if (named != wanted_.end() && image_of(own, tour.board(), symmetry) == named->second) {
        return symmetry.apply(tour);
      }
    }
    return tour;
  }

  /// For the collection.
  [[nodiscard]] std::string title_of(const Tour& tour) const {
    if (!result_.map) return "";
    const auto [first, last] = ends_of(tour);
    return "ends " + tour.board().name(first) + '-' + tour.board().name(last);
  }

  /// Holds the solution, if it is one more of those that are wanted.
  bool takes(const Tour& tour) {
    if (has_enough() || (result_.map && !wanted_.contains(unit_of(ends_of(tour))))) return false;
    if ((request_.finder.varied && families_.has_relative(tour)) || !held_.add(tour)) return false;
    note_held(tour);
    ++result_.found;
    if (result_.map) passed_on_.insert(unit_of(ends_of(tour)));
    return true;
  }

  void keep(const Tour& offered) {
    if (const auto faults = solution_faults(offered, request_.problem); !faults.empty()) {
      return callbacks_.on_false_tour(offered, faults);
    }
    ++result_.solutions;
    if (result_.map) result_.map->add_tour(offered);
    const Tour tour = as_named(offered);
    // The file comes first: the callback may print, and a closed pipe ends the program.
    std::optional<bool> is_taken;
    with_collection([&](Collection& collection) {
      const std::lock_guard lock(collection);
      read_collection();
      is_taken = takes(tour);
      if (*is_taken) collection.append(tour, title_of(tour));
    });
    if (is_taken ? *is_taken : takes(tour)) callbacks_.on_tour(tour);
  }

  const FindRequest& request_;
  const FindCallbacks& callbacks_;
  std::vector<Symmetry> group_;
  std::optional<Collection> collection_;
  /// The classes that were passed on, and those of the collection and the starts.
  Catalogue held_;
  /// Under `varied`: of the tours that were passed on, and those of the collection.
  Families families_;
  /// The units of which a tour is still wanted, with their ends as the request names them.
  std::map<int, Ends> wanted_;
  /// The units of the tours that were passed on.
  std::set<int> passed_on_;
  FindResult result_;
};

/// What all the processes must agree on.
std::string command_of(const FindRequest& request) {
  return "mkt find " + problem_flags(request.problem, std::nullopt) +
         (request.finder.varied ? " --varied" : "") + (request.each_unit ? " --each-unit" : "") +
         (request.units.empty() ? "" : " --units " + joined(request.units, ","));
}

}  // namespace

std::optional<FindResult> carry_out_find(const FindRequest& request, ProcessGroup& group,
                                         const FindCallbacks& callbacks) {
  if (request.limit == 0) throw InputError("--limit must be at least 1");
  require_sources(request.finder.without);
  const std::uint64_t seed = request.seed ? *request.seed : std::random_device{}();
  const auto make_factory = [&request, seed](const Ledger* /*none*/) -> WorkerFactory {
    return [&request, seed](const std::string& /*kind*/) {
      return make_find_worker(request.problem, seed, request.finder);
    };
  };
  if (!group.leads(command_of(request), callbacks.must_stop, make_factory)) return std::nullopt;
  return Find(request, callbacks, seed).lead(group);
}

}  // namespace mkt
