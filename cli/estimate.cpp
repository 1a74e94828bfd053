#include <fmt/core.h>

#include <cstdio>
#include <memory>

#include "cli/advice.h"
#include "cli/commands.h"
#include "cli/problem_options.h"
#include "cli/processes.h"
#include "cli/stop.h"
#include "cli/wording.h"
#include "cli/work_options.h"
#include "runner/estimate.h"
#include "support/json.h"

namespace mkt::cli {
namespace {

struct EstimateOptions {
  ProblemOptions problem;
  SelectionOptions selection;
  KernelOptions kernel;
  std::optional<int> threads;
  std::optional<std::string> time_limit;
  std::optional<std::string> count_for;
  std::uint64_t seed = 0;
  bool no_theory = false;
  bool json = false;
};

std::string format_spread(double mean, std::optional<double> factor,
                          std::string (*format)(double)) {
  if (!factor)
    return fmt::format("unknown: the samples suggest {}, but it may be far more", format(mean));
  return fmt::format("{} (likely {} to {})", format(mean), format(mean / *factor),
                     format(mean * *factor));
}

/// With three digits, since a range of tours can be narrower than two would show.
std::string format_tours(double tours) {
  return tours < 1e6 ? format_amount(tours) : fmt::format("{:.2e}", tours);
}

std::string tours_text(const TourCount& tours) {
  if (tours.is_exact) return fmt::format("{:.0f} (exact: they were all counted)", tours.numbered);
  if (tours.range) {
    return fmt::format("{} (likely {} to {})", format_tours(tours.numbered),
                       format_tours(tours.range->low), format_tours(tours.range->high));
  }
  if (!tours.at_least) {
    return tours.samples > 0 ? "unknown: the samples met none" : "unknown: no sample was finished";
  }
  return fmt::format("unknown, but at least {} with 95% confidence{}",
                     format_tours(*tours.at_least),
                     tours.is_bound_of_mirrored ? " (counting mirrored tours alone)" : "");
}

void print_estimate_json(const Problem& problem, const EstimateResult& result) {
  const auto& [tours, price, proof] = result;
  Json json{{"problem", describe(problem)}, {"impossible", proof ? Json(proof->argument) : Json()}};
  if (price) {
    const std::optional<double> factor = price->factor;
    json["samples"] = price->samples;
    json["reliable"] = proof || factor;
    const auto add = [&](const std::string& key, double mean) {
      json[key] = mean;
      json[key + "_range"] = factor ? Json{mean / *factor, mean * *factor} : Json();
    };
    add("nodes", price->mean.nodes);
    add("cpu_seconds", price->mean.cpu_seconds);
  }
  json["numbered"] = tours.numbered;
  json["numbered_range"] = tours.range ? Json{tours.range->low, tours.range->high} : Json();
  json["numbered_at_least"] = tours.at_least;
  json["numbered_samples"] = tours.samples;
  fmt::print("{}\n", indented(json));
}

void print_estimate_text(const Problem& problem, const EstimateResult& result) {
  const auto& [tours, price, proof] = result;
  fmt::print("Problem: {}.\n", describe(problem));
  if (proof) {
    fmt::print("{}", impossibility_text(*proof));
    return;
  }
  if (price) {
    fmt::print("A search, from {} of its tree:\n",
               count_of(static_cast<std::uint64_t>(price->samples), "sample"));
    fmt::print("  nodes     {}\n", format_spread(price->mean.nodes, price->factor, format_amount));
    fmt::print("  CPU time  {}\n",
               format_spread(price->mean.cpu_seconds, price->factor, format_duration));
  }
  fmt::print("Its numbered tours, from {} in {} of CPU time:\n",
             count_of(static_cast<std::uint64_t>(tours.samples), "sample"),
             format_duration(tours.cpu_seconds));
  fmt::print("  tours     {}\n", tours_text(tours));
  if (price && !(price->factor && tours.range)) {
    fmt::print("A longer --time-limit takes more samples.\n");
  }
}

/// The count and the price have half of the time each.
EstimateRequest request_of(const EstimateOptions& options) {
  constexpr double kDefaultSeconds = 10;
  constexpr double kMostSeconds = 60;
  EstimateRequest request{.problem = options.problem.problem(),
                          .selection = options.selection.selection(),
                          .search = options.kernel.search_options(),
                          .use_theory = !options.no_theory,
                          .seed = options.seed};
  const std::optional<double> limit =
      options.time_limit ? std::optional(parse_duration("--time-limit", *options.time_limit))
                         : std::nullopt;
  if (options.count_for) {
    request.counting.cpu_seconds = parse_duration("--count-for", *options.count_for);
    if (limit) request.counting.seconds = *limit;
    return request;
  }
  const double half = limit.value_or(kDefaultSeconds) / 2;
  request.counting.seconds = half;
  request.pricing = {half, options.seed, limit ? 0 : kMostSeconds - half};
  return request;
}

ExitCode take_part(const EstimateOptions& options, ProcessGroup& group) {
  const EstimateRequest request = request_of(options);
  const std::optional<EstimateResult> result = carry_out_estimate(request, group);
  if (!result) return ExitCode::kDone;
  (options.json ? print_estimate_json : print_estimate_text)(request.problem, *result);
  if (result->impossible) return ExitCode::kDone;
  std::fflush(stdout);
  warn_if_portable(request.search.isa);
  if (const std::optional<Forecast>& price = result->price) {
    warn_if_too_long(request.problem, price->mean.cpu_seconds / group.threads());
  }
  return ExitCode::kDone;
}

ExitCode estimate(const EstimateOptions& options) {
  return in_every_process({options.selection.selection().flags(), true}, options.threads,
                          [&](ProcessGroup& group) { return take_part(options, group); });
}

}  // namespace

Command estimate_command() {
  const auto options = std::make_shared<EstimateOptions>();
  Command command{
      "estimate",
      "Sample the tree for a run's nodes, CPU time and tours",
      {"mkt estimate", "mkt estimate --board 6x12 --time-limit 30s", "mkt estimate --slice 0/64",
       "mkt estimate --board 10x10 --sums ranks --count-for 1m"},
      {},
      [options] { return estimate(*options); }};
  options->problem.declare(command.options);
  options->selection.declare(command.options);
  command.options.insert(
      command.options.end(),
      {threads_option(options->threads),
       {"--time-limit", "TIME",
        "Sample for about so long (default 10s, and up to 1m while the time is unknown)",
        &options->time_limit},
       {"--count-for", "TIME", "Estimate only the tours, with so much CPU time in all",
        &options->count_for},
       {"--seed", "N", "Chooses the samples", &options->seed},
       {"--no-theory", "", "Sample even where a theorem says none", &options->no_theory},
       json_option(options->json)});
  options->kernel.declare(command.options);
  return command;
}

}  // namespace mkt::cli
