#include "runner/recorder.h"

#include "partition/schedule/pace.h"
#include "runner/build_info.h"

namespace mkt {
namespace {

/// A kill loses nothing that was written. This bounds what a power cut loses.
constexpr double kSyncSeconds = 5;
constexpr std::size_t kStartIdDigits = 8;

}  // namespace

Recorder::Recorder(const Ledger& ledger, const std::filesystem::path& journal,
                   const StartFacts& facts, const ProcessGroup& group)
    : ledger_(ledger),
      segment_(new_segment_path(journal)),
      start_id_(random_id().substr(0, kStartIdDigits)),
      last_sync_(wall_seconds()) {
  segment_.append(ledger.header());
  Entry start("start");
  start.add("problem", ledger.id())
      .add("id", start_id_)
      .add("time", utc_time())
      .add("version", version())
      .add("commit", commit())
      .add("cpu", group.cpu_models())
      .add("kernel", facts.kernel)
      .add("ranks", static_cast<std::uint64_t>(group.processes()))
      .add("threads", static_cast<std::uint64_t>(group.threads()))
      .add("command", facts.command);
  facts.selection.add_to_start(start);
  segment_.append(start);
}

void Recorder::keep(Record& record) {
  record.start = start_id_;
  segment_.append(ledger_.encode(record));
  if (wall_seconds() >= last_sync_ + kSyncSeconds) sync();
}

void Recorder::sync() {
  segment_.sync();
  last_sync_ = wall_seconds();
}

}  // namespace mkt
