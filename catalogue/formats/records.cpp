#include "catalogue/formats/records.h"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "catalogue/grid_writer.h"
#include "reading/json.h"

namespace mkt {
namespace {

std::string rows_joined(const Grid& grid, std::string_view within, std::string_view between) {
  const std::size_t files = grid.files();
  std::string text;
  for (std::span<const int> rest = grid.numbers(); !rest.empty(); rest = rest.subspan(files)) {
    if (!text.empty()) text += between;
    text += join_numbers(rest.first(files), within);
  }
  return text;
}

std::string json_quartes(const Classification& facts) {
  if (!facts.quartes) return "null";
  const auto [square, diamond, beverley, irregular] = *facts.quartes;
  return fmt::format(R"({{"square":{},"diamond":{},"beverley":{},"irregular":{}}})", square,
                     diamond, beverley, irregular);
}

std::string json_publication(const Publication* known) {
  if (known == nullptr) return "null";
  return Json::object({{"name", known->name.empty() ? Json() : Json(known->name)},
                       {"discoverer", known->discoverer},
                       {"source", known->source}})
      .dump();
}

std::string distance_or(const Classification& facts, const char* nothing) {
  return facts.diagonal_distance ? std::to_string(*facts.diagonal_distance) : nothing;
}

}  // namespace

std::string json_grid_member(const Grid& grid) {
  return R"("grid":[[)" + rows_joined(grid, ",", "],[") + "]]";
}

std::string json_members(const Listing& listing) {
  const Classification& facts = listing.facts;
  return fmt::format(
      R"("name":"{}","path":"{}",{},"kind":"{}","closed":{},"code":"{}","symmetry":"{}",)"
      R"("cyclic":{},"magic_shifts":[{}],"rank_sums":[{}],"file_sums":[{}],"diagonal_sums":[{}],)"
      R"("ranks_magic":{},"files_magic":{},"magic_diagonals":{},"diagonal_distance":{},)"
      R"("centre_magic":{},"regular":{},"quartes":{},"published":{}{})",
      listing.name, listing.path, json_grid_member(listing.tour), name_of(facts.kind), facts.closed,
      facts.code, name_of(facts.symmetry), facts.cyclic, join_numbers(facts.magic_shifts, ","),
      join_numbers(facts.rank_sums, ","), join_numbers(facts.file_sums, ","),
      join_numbers(facts.diagonal_sums, ","), facts.ranks_magic, facts.files_magic,
      facts.magic_diagonals, distance_or(facts, "null"), facts.centre_magic, facts.is_regular(),
      json_quartes(facts), json_publication(listing.publication),
      listing.title.empty() ? "" : R"(,"title":)" + Json(listing.title).dump());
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
                     listing.path, listing.tour.shape(), rows_joined(listing.tour, " ", " / "),
                     name_of(facts.kind), facts.closed, csv_text(facts.code),
                     name_of(facts.symmetry), facts.cyclic, join_numbers(facts.magic_shifts, " "),
                     join_numbers(facts.rank_sums, " "), join_numbers(facts.file_sums, " "),
                     join_numbers(facts.diagonal_sums, " "), distance_or(facts, ""),
                     facts.is_regular(), facts.quartes ? join_numbers(*facts.quartes, ",") : ",,,",
                     known == nullptr ? "" : csv_text(known->name),
                     known == nullptr ? "" : csv_text(known->discoverer), csv_text(listing.title));
}

std::string csv_fields(const Grid& grid, std::string_view title) {
  const std::string start =
      fmt::format(",,{},{},not a tour", grid.shape(), csv_text(rows_joined(grid, " ", " / ")));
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
