// A second opinion for the audit.
#pragma once

#include <memory>

#include "enumerator/searcher.h"

namespace mkt {

/// Answers as make_searcher()'s does, but searches each prefix's image: mirrored from left to
/// right, with the numbering reversed. The kernel then meets other cells, lines and numbers, in
/// another order.
std::unique_ptr<Searcher> make_mirrored_searcher(const Problem& problem,
                                                 const SearchOptions& options);

}  // namespace mkt
