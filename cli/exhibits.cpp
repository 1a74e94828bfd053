#include "cli/exhibits.h"

#include <fmt/core.h>

#include <cctype>
#include <map>
#include <span>
#include <utility>

#include "catalogue/formats/caption.h"
#include "catalogue/orientation.h"
#include "cli/wording.h"

namespace mkt::cli {
namespace {

/// Not the start of a paragraph, nor the command that made the file.
bool reads_as_title(const std::string& line) {
  constexpr std::size_t kLongest = 200;
  return line.size() <= kLongest && line.find(". ") == std::string::npos &&
         !line.starts_with("mkt ");
}

/// Lines that are no parts of one sentence are kept apart.
std::string quotation_of(std::span<const std::string> lines) {
  std::string text;
  for (const std::string& line : lines) {
    if (!text.empty()) {
      const bool runs_on = std::ispunct(static_cast<unsigned char>(text.back())) != 0 ||
                           std::islower(static_cast<unsigned char>(line[0])) != 0;
      text += runs_on ? " " : "; ";
    }
    text += line;
  }
  return text.empty() ? "" : "The file says: " + text + '\n';
}

}  // namespace

Exhibits::Exhibits(const std::string& file, const std::string& encoding, const TourChoice& choice,
                   std::optional<Orientation> orientation)
    : orientation_(orientation) {
  const std::string source = file_of_tours(file);
  TourChooser chooser(choice);
  std::multimap<std::size_t, FoundGrid> by_place;
  std::size_t count = 0;
  FileReport report = read_grids(source, encoding, [&](FoundGrid found) {
    ++count;
    if (const auto place = chooser.offer(found)) by_place.emplace(*place, std::move(found));
  });
  chooser.finish();
  all_read_ = report.all_read;
  for (auto& [place, found] : by_place) judge(source, grids_.emplace_back(std::move(found)));
  if (size() < count) {
    how_chosen_ = fmt::format("{} of the {} in the file, chosen by{}.\n", count_of(size(), "tour"),
                              count, flags_of(choice));
  }
  heading_ = std::move(report.heading);
}

void Exhibits::judge(const std::string& file, const FoundGrid& found) {
  for (const std::string& note : found.notes) log(place_of(file, found) + ": " + note);
  if (faults_of(found).empty()) return;
  ++(is_partly_filled(found) ? partly_filled_ : broken_);
  log(place_of(file, found) + ": " + verdict_on(found));
  if (const std::string advice = advice_on(file, found); !advice.empty()) log(advice);
}

std::string Exhibits::title() const {
  return !heading_.empty() && reads_as_title(heading_.front()) ? heading_.front() : "";
}

std::string Exhibits::remark() const {
  return how_chosen_ + quotation_of(std::span(heading_).subspan(title().empty() ? 0 : 1));
}

std::string Exhibits::remark_with_title() const { return how_chosen_ + quotation_of(heading_); }

Exhibit Exhibits::at(std::size_t index) const {
  const FoundGrid& found = grids_.at(index);
  if (!faults_of(found).empty()) return {found.grid, found.title, verdict_on(found)};
  const Listing listing = without_repeats(
      make_listing(orientation_ ? orient(found.grid, *orientation_) : found.grid, found.title));
  return {listing.tour, listing.title, name_and_facts(listing), listing};
}

ExitCode Exhibits::exit_code() const {
  if (!all_read_) return ExitCode::kBadInput;
  return size() > 0 && broken_ + partly_filled_ == 0 ? ExitCode::kDone : ExitCode::kCheckFailed;
}

}  // namespace mkt::cli
