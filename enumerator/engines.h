// The table of engines: the one place that knows which there are, and which to take.
// A new engine is a folder of its own and one row in engines.cpp.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "enumerator/engine.h"
#include "enumerator/searcher.h"

namespace mkt {

/// Engines that together meet each solution of a problem once. They may meet other tours too.
struct Crew {
  std::vector<std::unique_ptr<Engine>> engines{};
  /// What Searcher::name() has after the row's name: the version, the vector target, and so on.
  std::string variant{};
  /// See Searcher.
  double worthwhile_seconds = 0;
  bool has_forecasts = false;
};

/// Why an engine cannot take a problem, if it cannot.
using Obstacle = std::optional<std::string>;

struct EngineRow {
  /// Letters only. Journals hold it.
  std::string_view name;
  /// The tree whose prefixes it reads.
  std::string_view tree;
  /// The choice that means this engine, besides kTuned.
  Kernel kernel;
  Obstacle (*obstacle)(const Problem&);
  /// Whether kTuned prefers it to the rows below, where it has no obstacle.
  bool (*is_fast_for)(const Problem&);
  /// The options' `isa` is one of available_isas().
  Crew (*make)(const Problem&, const SearchOptions&);
  /// For the audit, on a tree whose prefixes have no mirror images: it searches the image of each
  /// thing that it meets.
  Crew (*make_mirrored)(const Problem&, const SearchOptions&) = nullptr;

  /// Whether a Searcher::name() is this engine's, of any version and however it was used.
  [[nodiscard]] bool is_named_in(std::string_view searcher_name) const;
};

/// All that can search the problem on the options' tree, whatever the kernel. The fastest is first.
std::vector<const EngineRow*> engines_for(const Problem& problem, const SearchOptions& options);

/// The one that the options mean. Throws InputError if they ask for what cannot be.
const EngineRow& chosen_engine(const Problem& problem, const SearchOptions& options);

/// Of these trees, the one whose engine is the fastest that the options allow. The first, if they
/// allow none.
std::string fastest_tree(const Problem& problem, const SearchOptions& options,
                         const std::vector<std::string>& trees);

/// make_searcher(), with this one of engines_for().
std::unique_ptr<Searcher> make_searcher(const Problem& problem, const SearchOptions& options,
                                        const EngineRow& engine);

/// The one of available_isas() that SearchOptions::isa means. Throws InputError.
std::string chosen_isa(const std::string& isa);

/// With the chosen_isa(), and the rules as rule_names() has them. Throws InputError.
SearchOptions validated(SearchOptions options);

}  // namespace mkt
