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

// A catalogue may have millions of these, and an ordered object that grows copies its members.
Json listing_json(const Listing& listing) {
  constexpr std::size_t kMostMembers = 32;
  const Classification& facts = listing.facts;
  Json json = Json::object();
  json.get_ref<Json::object_t&>().reserve(kMostMembers);
  json["name"] = listing.name;
  json["path"] = listing.path;
  json["grid"] = rows_of(listing.tour);
  json["kind"] = name_of(facts.kind);
  json["closed"] = facts.closed;
  json["code"] = facts.code;
  json["ends"] = facts.ends;
  json["symmetry"] = name_of(facts.symmetry);
  json["cyclic"] = facts.cyclic;
  json["magic_shifts"] = facts.magic_shifts;
  json["diagonal_shifts"] = facts.diagonal_shifts;
  json["rank_sums"] = facts.rank_sums;
  json["file_sums"] = facts.file_sums;
  json["diagonal_sums"] = facts.diagonal_sums;
  json["ranks_magic"] = facts.ranks_magic;
  json["files_magic"] = facts.files_magic;
  json["magic_diagonals"] = facts.magic_diagonals;
  json["diagonal_distance"] = facts.diagonal_distance;
  json["centre_magic"] = facts.centre_magic;
  json["regular"] = facts.is_regular();
  json["quartes"] = quartes_json(facts);
  json["published"] = publication_json(listing.publication);
  if (!listing.title.empty()) json["title"] = listing.title;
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
