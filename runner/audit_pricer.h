// Chooses what each way of an audit searches, and prices that before any of it begins.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "merge/evidence.h"
#include "partition/schedule/scheduler.h"
#include "runner/audit.h"
#include "runner/other_kernel.h"

namespace mkt {

/// A job's method is one for make_audit_searcher(), and after it these, where they apply.
inline constexpr std::string_view kCounting = "+count";
inline constexpr std::string_view kByPieces = "+pieces";

struct WayPlan {
  WayPrice price;
  /// One for each method that has work to do.
  std::vector<Assignment> assignments;

  [[nodiscard]] Region region() const;
};

class AuditPricer {
 public:
  /// `run` is the directory's own journal. All the arguments must outlive this.
  AuditPricer(const AuditRequest& request, const RunDirectory& directory, const Evidence& run,
              const std::function<bool()>& must_stop);

  /// What is still to do in one way. A slow way that was not asked for by name gets whole records
  /// only under `all`, and if they seem affordable. So does the other kernel, with or without
  /// `all`.
  [[nodiscard]] WayPlan plan(const std::string& way) const;
  /// For a way that cannot afford them. A piece is done once its start is.
  [[nodiscard]] WayPlan plan_pieces(const std::string& way) const;

 private:
  /// What a way has left of the selection, and has spent on the rest of the run.
  struct Earlier {
    Region open;
    double cpu_seconds = 0;
  };

  [[nodiscard]] Earlier earlier(const std::string& way) const;
  /// The way's methods, each with the part of the run that is its to search.
  [[nodiscard]] std::vector<std::pair<std::string, Region>> methods_of(
      const std::string& way) const;
  [[nodiscard]] WayPlan whole_records(const std::string& way, const Region& open) const;
  [[nodiscard]] double cost_to_the_run(const Region& region) const;
  [[nodiscard]] double sampled_cost(const std::string& method, const Region& region) const;

  const AuditRequest& request_;
  const RunDirectory& directory_;
  const Evidence& run_;
  const std::function<bool()>& must_stop_;
  Region selected_;
  std::vector<Stretch> records_;
  OtherKernel other_kernel_;
  /// From a tour of some of the records, to the end of its unit.
  std::vector<Stretch> tours_;
  std::string counting_;
};

}  // namespace mkt
