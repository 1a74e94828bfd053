// Jobs and their outcomes as the lines that pass between processes.
#pragma once

#include "partition/ledger/entry.h"
#include "partition/ledger/ledger.h"
#include "partition/schedule/job.h"

namespace mkt {

Entry encode_job(const Job& job);
Job decode_job(const Entry& entry);

/// Only a record needs the ledger.
Entry encode_outcome(const Outcome& outcome, const Ledger* ledger);
Outcome decode_outcome(const Entry& entry, const Ledger* ledger, int mpi_rank);

}  // namespace mkt
