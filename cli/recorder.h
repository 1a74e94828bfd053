// Writes the journal segment of one start.
#pragma once

#include <filesystem>
#include <string>

#include "partition/ledger/journal.h"
#include "partition/ledger/ledger.h"

namespace mkt::cli {

/// How a start was made. Run directories get published, so this holds no path and no host name.
struct StartInfo {
  std::string command;
  std::string kernel;
  int ranks = 1;
  int threads = 1;
};

/// Every failure throws StorageError.
class Recorder {
 public:
  /// The ledger must outlive this.
  Recorder(const Ledger& ledger, const std::filesystem::path& journal, const StartInfo& info);

  void keep(Record& record);
  void sync();

 private:
  const Ledger& ledger_;
  NewFile segment_;
  std::string start_id_;
  double last_sync_ = 0;
};

}  // namespace mkt::cli
