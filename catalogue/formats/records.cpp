#include "catalogue/formats/records.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "catalogue/grid_writer.h"

namespace mkt {
namespace {

std::string rows_joined(const Grid& grid) {
  const std::size_t files = grid.files();
  std::string text;
  for (std::span<const int> rest = grid.numbers(); !rest.empty(); rest = rest.subspan(files)) {
    if (!text.empty()) text += " / ";
    text += join_numbers(rest.first(files), " ");
  }
  return text;
}

Json quartes_json(const Classification& facts) {
  if (!facts.quartes) return {};
  const auto [square, diamond, beverley, irregular] = *facts.quartes;
  return Json::object(
      {{"square", square}, {"diamond", diamond}, {"beverley", beverley}, {"irregular", irregular}});
}

Json publication_json(const Publication* known) {
  if (known == nullptr) return {};
  return Json::object({{"name", known->name.empty() ? Json() : Json(known->name)},
                       {"discoverer", known->discoverer},
                       {"source", known->source}});
}

}  // namespace

Json grid_json(const Grid& grid) { return Json::object({{"grid", rows_of(grid)}}); }

// A catalogue may have millions, and an ordered object searches and copies its members as it grows.
Json listing_json(const Listing& listing) {
  constexpr std::size_t kMostMembers = 32;
  const Classification& facts = listing.facts;
  Json json = Json::object();
  auto& members = json.get_ref<Json::object_t&>();
  members.reserve(kMostMembers);
  members.emplace_back("name", listing.name);
  members.emplace_back("path", listing.path);
  members.emplace_back("grid", rows_of(listing.tour));
  members.emplace_back("kind", name_of(facts.kind));
  members.emplace_back("closed", facts.closed);
  members.emplace_back("code", facts.code);
  members.emplace_back("ends", facts.ends);
  members.emplace_back("symmetry", name_of(facts.symmetry));
  members.emplace_back("cyclic", facts.cyclic);
  members.emplace_back("magic_shifts", facts.magic_shifts);
  members.emplace_back("diagonal_shifts", facts.diagonal_shifts);
  members.emplace_back("rank_sums", facts.rank_sums);
  members.emplace_back("file_sums", facts.file_sums);
  members.emplace_back("diagonal_sums", facts.diagonal_sums);
  members.emplace_back("ranks_magic", facts.ranks_magic);
  members.emplace_back("files_magic", facts.files_magic);
  members.emplace_back("magic_diagonals", facts.magic_diagonals);
  members.emplace_back("diagonal_distance", facts.diagonal_distance);
  members.emplace_back("centre_magic", facts.centre_magic);
  members.emplace_back("regular", facts.is_regular());
  members.emplace_back("quartes", quartes_json(facts));
  members.emplace_back("published", publication_json(listing.publication));
  if (!listing.title.empty()) members.emplace_back("title", listing.title);
  return json;
}

std::string_view csv_header() {
  return "name,path,board,grid,kind,closed,code,symmetry,cyclic,magic_shifts,rank_sums,file_sums,"
         "diagonal_sums,diagonal_distance,regular,square,diamond,beverley,irregular,"
         "published_name,discoverer,title";
}

std::string csv_fields(const Listing& listing) {
  const Classification& facts = listing.facts;
  const Publication* known = listing.publication;
  return fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{},{}", listing.name,
                     listing.path, listing.tour.shape(), rows_joined(listing.tour),
                     name_of(facts.kind), facts.closed, csv_text(facts.code),
                     name_of(facts.symmetry), facts.cyclic, join_numbers(facts.magic_shifts, " "),
                     join_numbers(facts.rank_sums, " "), join_numbers(facts.file_sums, " "),
                     join_numbers(facts.diagonal_sums, " "),
                     facts.diagonal_distance ? std::to_string(*facts.diagonal_distance) : "",
                     facts.is_regular(), facts.quartes ? join_numbers(*facts.quartes, ",") : ",,,",
                     known == nullptr ? "" : csv_text(known->name),
                     known == nullptr ? "" : csv_text(known->discoverer), csv_text(listing.title));
}

std::string csv_fields(const Grid& grid, std::string_view title) {
  const std::string start =
      fmt::format(",,{},{},not a tour", grid.shape(), csv_text(rows_joined(grid)));
  const auto commas = [](std::string_view text) {
    return std::count(text.begin(), text.end(), ',');
  };
  return start + std::string(commas(csv_header()) - commas(start), ',') + csv_text(title);
}

std::string csv_text(std::string_view text) {
  std::string field = text.find_first_of("=+-@\t\r") == 0 ? "'" : "";
  for (const char byte : text) field.append(byte == '"' ? 2 : 1, byte);
  return field.find_first_of(",;\"\t\r\n") == std::string::npos ? field : '"' + field + '"';
}

}  // namespace mkt
