// Writes the journal segment of one start.
#pragma once

#include <filesystem>
#include <string>

#include "partition/ledger/journal.h"
#include "partition/ledger/ledger.h"
#include "partition/ledger/selection.h"
#include "runner/process_group.h"

namespace mkt {

/// What a "start" line says, beside the build and the processes.
struct StartFacts {
  /// For people: nothing reads it again. Run directories get published, so it must hold no path.
  std::string command;
  Selection selection;
  std::string kernel;
};

/// Every failure throws StorageError.
class Recorder {
 public:
  /// The ledger must outlive this.
  Recorder(const Ledger& ledger, const std::filesystem::path& journal, const StartFacts& facts,
           const ProcessGroup& group);

  void keep(Record& record);
  void sync();

  [[nodiscard]] const std::filesystem::path& segment() const { return segment_.path(); }

 private:
  const Ledger& ledger_;
  NewFile segment_;
  std::string start_id_;
  double last_sync_ = 0;
};

}  // namespace mkt
