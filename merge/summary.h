// The files that are made from a survey: the catalogue, and the tables of costs beside it.
#pragma once

#include <string>

#include "merge/survey.h"
#include "partition/ledger/run_directory.h"
#include "reading/json.h"

namespace mkt {

/// The result without its costs, so that equal results give equal bytes.
Json summary_json(const Survey& survey);

/// Writes catalogue/, units.tsv, starts.tsv and any givens. Of `options`, `complete` is set here.
/// Throws std::system_error.
void write_results(const RunDirectory& directory, const Survey& survey, CatalogueOptions options);

}  // namespace mkt
