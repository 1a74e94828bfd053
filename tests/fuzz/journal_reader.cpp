// Any journal gives a survey or an InputError, and never puts a false tour in the catalogue.
//
// A fuzzer cannot guess checksums, so each input is read twice: as it is, and with them put right.
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "merge/evidence.h"
#include "support/error.h"

namespace mkt {
namespace {

std::string with_sound_checksums(std::string_view journal) {
  std::string text;
  for (const std::string_view line : split_text(journal, '\n')) {
    const std::string_view body = line.substr(line.find('\t') + 1);
    for (int digit = kChecksumDigits - 1; digit >= 0; --digit) {
      text += "0123456789abcdef"[hash_text(body) >> 4 * digit & 15];
    }
    text.append("\t").append(body).append("\n");
  }
  return text;
}

/// The journal of `mkt run --board 4x6 --sums ranks`, which scripts/fuzz starts from.
class Subject {
 public:
  Subject() : segment_(new_segment_path(folder_)) {}
  ~Subject() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }

  void read(std::string_view journal) const {
    std::ofstream(segment_, std::ios::binary) << journal;
    try {
      Evidence evidence(ledger_);
      evidence.read(folder_);
      const Survey survey = evidence.survey(true);
      survey.classes->for_each([&](const Tour& tour) {
        if (!tour.is_knights_tour() || !solves(tour, ledger_.problem())) std::abort();
      });
      read_entries(segment_, [](const Entry& entry, const LinePlace&) {
        if (entry.kind() == "problem") Ledger::from_header(entry);
      });
    } catch (const InputError&) {
      // A refusal is a right answer.
    }
  }

 private:
  Ledger ledger_{{.board = Board(4, 6), .sums = {.files = false}}};
  std::filesystem::path folder_ =
      std::filesystem::temp_directory_path() / ("mkt-fuzz-" + random_id());
  std::filesystem::path segment_;
};

}  // namespace
}  // namespace mkt

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const mkt::Subject subject;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  subject.read(bytes);
  subject.read(mkt::with_sound_checksums(bytes));
  return 0;
}
