#pragma once

namespace mkt {

/// Has a file's bytes written to the disk. False if that fails: errno then tells why. It is no
/// failure if the file system has no such thing as a sync.
[[nodiscard]] bool sync_file(int descriptor);

/// Some file system could not sync, so a power cut may lose what was written to it.
[[nodiscard]] bool has_skipped_a_sync();

}  // namespace mkt
