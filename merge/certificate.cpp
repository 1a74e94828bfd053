#include "merge/certificate.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <functional>

#include "partition/ledger/measure.h"
#include "support/error.h"

namespace mkt {
namespace {

/// They wait in memory. The one checker that counts them takes only problems with far fewer.
constexpr std::uint64_t kMostToursWithReceipts = 10'000;

std::string as_printed(const std::vector<Tour>& tours) {
  std::string text;
  for (const Tour& tour : tours) text += fmt::format("{}\n", fmt::join(tour.numbers(), " "));
  return text;
}

}  // namespace

std::string Certificate::program() const { return checker.substr(0, checker.rfind(" sha256 ")); }

std::string Certificate::sha256() const { return checker.substr(checker.rfind(' ') + 1); }

std::string Certificate::file_name() const {
  constexpr std::size_t kHashDigits = 8;
  std::string name = program() + '-' + sha256().substr(0, kHashDigits);
  std::ranges::replace_if(
      name, [](unsigned char byte) { return std::isalnum(byte) == 0; }, '-');
  return "receipts/" + name + ".txt";
}

void ReceiptBook::add(const Record& record) {
  if (!record.receipt) return;
  if (!list_) list_.emplace(ledger_);
  const Receipt& receipt = *record.receipt;
  const Region stretch({record.stretch});
  const ProofRange range = list_->range_of(record.stretch);
  const std::optional<ReceiptCounts> counts =
      range.empty() ? ReceiptCounts{} : list_->read_receipt(receipt.line, range);
  if (by_whole_prefixes(stretch) != stretch || !counts || !record.tours ||
      counts->tours != record.count) {
    throw InputError("the record's receipt is not for its stretch and its tours");
  }
  Account& account = by_checker_[receipt.checker];
  account.stretches.push_back(record.stretch);
  if (!range.empty()) {
    const auto [place, is_new] =
        account.receipts.try_emplace({range.begin, receipt.line + " prover " + record.kernel});
    if (is_new) account.tours += record.count;
    if (account.tours <= kMostToursWithReceipts) place->second = as_printed(*record.tours);
  }
  account.records += counts->records;
  account.numbered += record.count * ledger_.tree().units()[record.stretch.unit].weight;
  account.cpu_seconds += receipt.cpu_seconds;
}

std::vector<Certificate> ReceiptBook::certificates() const {
  std::vector<Certificate> all;
  if (!list_) return all;
  for (const auto& [checker, account] : by_checker_)
    all.push_back(add_up(checker, account, *list_));
  std::ranges::stable_sort(all, std::greater(), &Certificate::accepted_prefixes);
  return all;
}

Certificate ReceiptBook::add_up(const std::string& checker, const Account& account,
                                const ProofList& list) const {
  Certificate certificate{.checker = checker,
                          .accepted = Region(account.stretches),
                          .all_prefixes = list.size(),
                          .records = account.records,
                          .numbered = account.numbered,
                          .cpu_seconds = account.cpu_seconds,
                          .receipts = fmt::format("# Receipts of {}\n", checker)};
  for (const Stretch& stretch : certificate.accepted.stretches()) {
    const ProofRange range = list.range_of(stretch);
    certificate.accepted_prefixes += range.end - range.begin;
  }
  certificate.is_whole = certificate.accepted == whole_tree(ledger_.tree());
  for (const auto& [receipt, tours] : account.receipts) {
    if (account.tours <= kMostToursWithReceipts) certificate.receipts += tours;
    certificate.receipts += receipt.second + '\n';
  }
  return certificate;
}

}  // namespace mkt
