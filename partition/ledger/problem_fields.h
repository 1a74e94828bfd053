// A problem as the fields of a line. Their names and values are those of the command line.
//
// An option that is not in use writes no field, so a new option leaves the ids of all older
// problems as they were.
#pragma once

#include <string>

#include "board/problem.h"
#include "partition/ledger/entry.h"

namespace mkt {

void add_problem_fields(Entry& entry, const Problem& problem);

/// Such as "--board 6x6 --sums ranks". Givens appear as the name of a file.
std::string problem_flags(const Problem& problem, const std::string& givens_file = "FILE");

/// Throws InputError for a malformed field.
Problem read_problem_fields(const Entry& entry);

}  // namespace mkt
