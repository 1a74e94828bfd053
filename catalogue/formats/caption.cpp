#include "catalogue/formats/caption.h"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "catalogue/formats/text.h"

namespace mkt {
namespace {

constexpr std::string_view kBetweenClauses = "; ";

std::vector<std::string> clauses_of(std::string_view text) {
  std::vector<std::string> clauses;
  while (!text.empty()) {
    clauses.emplace_back(text.substr(0, text.find(kBetweenClauses)));
    text.remove_prefix(std::min(text.size(), clauses.back().size() + kBetweenClauses.size()));
  }
  return clauses;
}

/// Takes "NAME: " or "NAME-2: " off the title.
void take_name(Listing& listing) {
  std::string& title = listing.title;
  if (!title.starts_with(listing.name)) return;
  const std::size_t end = title.find_first_not_of("-0123456789", listing.name.size());
  if (end != std::string::npos && title.compare(end, 2, ": ") != 0) return;
  listing.name = title.substr(0, end);
  title.erase(0, listing.name.size() + 2);
}

}  // namespace

Listing without_repeats(Listing listing) {
  if (listing.title.empty()) return listing;
  take_name(listing);
  std::vector<std::string> known = clauses_of(summary_of(listing));
  if (const Publication* publication = listing.publication) {
    known.insert(known.end(), {publication->name, publication->discoverer,
                               "discoverer: " + publication->discoverer});
    const std::vector<std::string> source = clauses_of("source: " + publication->source);
    known.insert(known.end(), source.begin(), source.end());
  }
  for (const std::string& clause : clauses_of(std::exchange(listing.title, {}))) {
    if (std::find(known.begin(), known.end(), clause) != known.end()) continue;
    listing.title.append(listing.title.empty() ? "" : kBetweenClauses).append(clause);
  }
  return listing;
}

std::string name_and_facts(const Listing& listing) {
  std::string summary = summary_of(listing);
  const Publication* known = listing.publication;
  if (known != nullptr && listing.title.find(known->discoverer) != std::string::npos) {
    summary.erase(summary.find(kBetweenClauses));
    if (!known->name.empty()) summary.append(kBetweenClauses).append(known->name);
  }
  return listing.name + ": " + summary;
}

}  // namespace mkt
