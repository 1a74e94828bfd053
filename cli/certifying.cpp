#include "cli/certifying.h"

#include <fmt/core.h>

#include "board/problem_spelling.h"
#include "cli/wording.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

constexpr std::string_view kUsualChecker = "mkt-check";

/// The one beside this program; else the one on the PATH.
std::string usual_checker() {
  std::error_code error;
  const std::filesystem::path self = std::filesystem::read_symlink("/proc/self/exe", error);
  return self.parent_path() / kUsualChecker;
}

std::string acceptance_text(const Certificate& certificate) {
  const std::string all = count_of(certificate.all_prefixes, "prefix", "prefixes");
  return fmt::format(
      "{} (SHA-256 {})\naccepted {}: {}, in {} of its CPU time.\n", certificate.program(),
      certificate.sha256(),
      certificate.is_whole ? "all " + all
                           : fmt::format("{} of the {}", certificate.accepted_prefixes, all),
      count_of(certificate.records, "record"), format_duration(certificate.cpu_seconds));
}

std::string total_command(const Problem& problem, const Certificate& certificate,
                          const std::filesystem::path& directory) {
  return fmt::format("{} --board {} --sums {} --total < {}", shell_word(certificate.program()),
                     problem.board.name(), spelling_of(problem.sums),
                     shell_word((directory / certificate.file_name()).string()));
}

}  // namespace

void CertifyOptions::declare(std::vector<Option>& options) {
  options.insert(
      options.end(),
      {{"--certify", "", "Prove all the work to a checker, and keep its receipts", &certify},
       {"--checker", "PROGRAM", "Certify with this checker (default: the mkt-check beside mkt)",
        &checker}});
}

void CertifyOptions::apply_to(RunRequest& request) const {
  if (!certify && !checker) return;
  check_provable(request.problem);
  SearchOptions& search = request.search;
  if (search.count_only)
    throw InputError("a checker prints every tour, so --certify cannot go with --count-only");
  if ((search.kernel != Kernel::kTuned && search.kernel != Kernel::kWeights) ||
      !search.without.empty()) {
    throw InputError(
        "only the weights kernel writes proofs, so --certify takes no other --kernel, and no "
        "--without");
  }
  search.kernel = Kernel::kWeights;
  request.use_theory = false;
  request.selection.keeps_prefixes_whole = request.selection.slice.has_value();
  request.checker = checker ? *checker : usual_checker();
  request.command += " --certify";
  if (checker)
    request.command +=
        " --checker " + shell_word(std::filesystem::path(*checker).filename().string());
}

std::string certifying_flags(const Survey& survey) {
  if (survey.certificates.empty()) return "";
  const std::string program = survey.certificates.front().program();
  return program == kUsualChecker ? " --certify" : " --certify --checker " + shell_word(program);
}

Json certificates_json(const Survey& survey) {
  Json all = Json::array();
  for (const Certificate& certificate : survey.certificates) {
    all.push_back({{"name", certificate.program()},
                   {"sha256", certificate.sha256()},
                   {"complete", certificate.is_whole},
                   {"accepted_prefixes", certificate.accepted_prefixes},
                   {"prefixes", certificate.all_prefixes},
                   {"records", certificate.records},
                   {"cpu_seconds", certificate.cpu_seconds}});
  }
  return all;
}

std::string certified_run_text(const RunResult& result) {
  const Survey& survey = result.survey;
  if (!result.checker || !survey.faults.empty()) return "";
  const Certificate* certificate = survey.certificate_of(*result.checker);
  if (certificate == nullptr) return "Not certified: the checker has accepted nothing yet.\n";
  const std::string text = acceptance_text(*certificate);
  if (!result.checkers_total) {
    return text +
           (result.is_done
                ? "It accepted all that was asked for. The whole problem is not certified yet.\n"
                : "The whole problem is not certified yet.\n");
  }
  const auto& [covered, classes] = *result.checkers_total;
  return text + fmt::format("Its total of the receipts: {}\n{}Certified: {}.\n", covered,
                            classes ? fmt::format("Its count of classes: {}\n", *classes) : "",
                            survey.numbered == 0 ? "there is no such tour" : "no tour is missing");
}

std::string receipts_text(const Survey& survey,
                          const std::optional<std::filesystem::path>& directory) {
  if (survey.certificates.empty()) return "";
  std::string text = "This read receipts, and checked no proof. By them,\n";
  for (const Certificate& certificate : survey.certificates) text += acceptance_text(certificate);
  if (!survey.certified()) return text + "They do not certify the whole problem.\n";
  text += "They cover the whole problem.";
  if (!directory) return text + '\n';
  return text + fmt::format(" To have the checker total them:\n  {}\n",
                            total_command(survey.problem, survey.certificates.front(), *directory));
}

}  // namespace mkt::cli
