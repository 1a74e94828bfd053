// Running problems, and looking into run directories.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "partition/ledger/entry.h"
#include "tests/support/process.h"

namespace mkt::test {

using Words = std::vector<std::string>;

/// 544 numbered tours, at once.
inline constexpr std::string_view kQuick = "run --board 4x8 --sums ranks";
/// The same, slowly enough to be interrupted.
inline constexpr std::string_view kSlow = "run --board 4x8 --sums ranks --kernel reference";

/// The words of `text`, and then those of `more` as they are.
Words words(std::string_view text, const Words& more = {});

Outcome mkt(std::string_view text, const Words& more = {});

/// Runs a line of shell, in which "$@" is the mkt command.
Outcome mkt_in_shell(const std::string& script, std::string_view text, const Words& more = {});

/// False under the address sanitizer, which reserves terabytes.
bool can_limit_memory();

/// Adds --json, and fails the test unless the command exits with the code.
Json mkt_json(int exit_code, std::string_view text, const Words& more = {});

/// The bytes of each file below a folder, by relative path.
std::map<std::string, std::string> files_in(const std::filesystem::path& folder);

/// The directory's catalogue is that of an unbroken run of kQuick, byte for byte.
void expect_whole_catalogue(const std::filesystem::path& directory);

std::size_t count_records(const std::filesystem::path& directory);

/// Throws if it is still false after two minutes.
void wait_until(const std::function<bool()>& condition);

/// Rewrites the records of a journal, with good checksums. `edit` returns false to remove one.
void edit_records(const std::filesystem::path& directory,
                  const std::function<bool(std::map<std::string, std::string>&)>& edit);

/// Takes one tour out of the journal, or out of a count, and leaves no trace.
void remove_a_tour(const std::filesystem::path& directory);

}  // namespace mkt::test
