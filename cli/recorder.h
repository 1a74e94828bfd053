// Writes the journal segment of one start.
#pragma once

#include <filesystem>
#include <string>

#include "cli/process_group.h"
#include "partition/ledger/journal.h"
#include "partition/ledger/ledger.h"

namespace mkt::cli {

/// Every failure throws StorageError.
class Recorder {
 public:
  /// The ledger must outlive this. Run directories get published, so `command` must hold no path.
  Recorder(const Ledger& ledger, const std::filesystem::path& journal, const std::string& command,
           const std::string& kernel, const ProcessGroup& group);

  void keep(Record& record);
  void sync();

 private:
  const Ledger& ledger_;
  NewFile segment_;
  std::string start_id_;
  double last_sync_ = 0;
};

}  // namespace mkt::cli
