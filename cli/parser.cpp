#include "cli/parser.h"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <type_traits>

#include "cli/manual.h"
#include "partition/mpi/link.h"
#include "runner/build_info.h"
#include "support/error.h"

namespace mkt::cli {
namespace {

constexpr const char* kFooter = R"(Examples:
  mkt run --board 6x6 --sums ranks
  mkt run
  mkt run --sums diagonally-magic --certify
  mkt find --board 12x12 --sums diagonally-magic
  mkt verify tour.txt
  mkt show tour.txt --svg tour.svg

'mkt help COMMAND' gives the options of a command.
Exit codes: 0 done, 1 a check failed, 2 bad usage or input, 3 unfinished and resumable.)";

std::vector<std::string> arguments_as_typed;

template <typename Number>
std::from_chars_result read_number(const std::string& text, Number& target) {
  return std::from_chars(text.data(), text.data() + text.size(), target);
}

// Apple's standard library has no from_chars for fractions.
std::from_chars_result read_number(const std::string& text, double& target) {
  char* stop = nullptr;
  target = std::strtod(text.c_str(), &stop);
  return {stop, text.empty() ? std::errc::invalid_argument : std::errc{}};
}

// CLI11's own conversions would read "010" as 8, and "-1" as a huge unsigned number.
template <typename Number>
void assign(const std::string& name, const std::string& text, Number& target) {
  const char* end = text.data() + text.size();
  const auto [stop, error] = read_number(text, target);
  if (error == std::errc::result_out_of_range) {
    throw InputError(name + ": " + text + " is too large");
  }
  if (error != std::errc{} || stop != end || !std::isfinite(static_cast<double>(target))) {
    const char* kind = std::is_floating_point_v<Number> ? "a number"
                       : std::is_signed_v<Number>       ? "a whole number"
                                                        : "a whole number from 0 up";
    throw InputError(name + " needs " + kind + ", not '" + text + "'");
  }
}

void assign(const std::string& /*name*/, const std::string& text, std::string& target) {
  target = text;
}

void assign(const std::string& name, const std::string& text, bool& target) {
  if (text != "true" && text != "false") throw InputError(name + " takes no value");
  target = text == "true";
}

void assign(const std::string& /*name*/, const std::string& text, std::vector<std::string>& list) {
  list.push_back(text);
}

template <typename T>
void assign(const std::string& name, const std::string& text, std::optional<T>& target) {
  assign(name, text, target.emplace());
}

/// CLI11 would read the file name "[1]" as a list that holds "1". So such an argument ends in a
/// zero byte, which no argument holds, until it is stored. CLI11 takes them last first.
std::vector<std::string> guarded_arguments(int argc, const char* const* argv) {
  std::vector<std::string> arguments;
  for (int i = argc - 1; i > 0; --i) {
    std::string& argument = arguments.emplace_back(argv[i]);
    if (argument.starts_with('[') && argument.ends_with(']')) argument += '\0';
  }
  // "mkt help run" is "mkt run --help".
  if (!arguments.empty() && arguments.back() == "help") {
    arguments.pop_back();
    arguments.insert(arguments.begin(), "--help");
  }
  return arguments;
}

/// A command that has only one group of options does not name it.
std::string heading_of(const Option& option, const Command& command) {
  if (option.group == OptionGroup::kProblem) return "Problem";
  if (option.group == OptionGroup::kTuning) return "Tuning";
  const auto is_alike = [&](const Option& other) { return other.group == option.group; };
  return std::ranges::all_of(command.options, is_alike) ? "Options" : "Running";
}

void declare(CLI::App& app, const Option& option, const std::string& heading) {
  const auto store = [&option](const std::vector<std::string>& values) {
    for (std::string value : values) {
      std::erase(value, '\0');
      std::visit([&](auto* target) { assign(option.name, value, *target); }, option.target);
    }
    return true;
  };
  CLI::Option* declared = app.add_option(option.name, CLI::callback_t(store), option.help);
  declared->type_name(option.value_name)->required(option.required)->group(heading);
  if (std::holds_alternative<bool*>(option.target)) {
    declared->expected(0)->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  } else if (std::holds_alternative<std::vector<std::string>*>(option.target)) {
    if (declared->get_positional()) {
      declared->expected(1, -1)->allow_extra_args();
    } else {
      declared->delimiter(',')->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    }
  }
}

void declare(CLI::App& app, const Command& command, const std::string& heading) {
  CLI::App* declared = app.add_subcommand(command.name, command.help);
  for (const OptionGroup group :
       {OptionGroup::kProblem, OptionGroup::kRunning, OptionGroup::kTuning}) {
    for (const Option& option : command.options) {
      if (option.group == group) declare(*declared, option, heading_of(option, command));
    }
  }
  std::string footer = "Examples:";
  for (const std::string& example : command.examples) footer += "\n  " + example;
  declared->footer(footer);
  declared->group(heading);
}

}  // namespace

ExitCode dispatch(const std::vector<CommandGroup>& groups, int argc, const char* const* argv) {
  arguments_as_typed.assign(argv + std::min(argc, 1), argv + argc);
  CLI::App app("Enumerates, finds, checks and draws magic knight's tours.", "mkt");
  app.set_version_flag("--version",
                       "mkt " + version() + "\ncommit: " + commit() + "\nMPI: " + mpi_library());
  const CLI::Option* wants_manual =
      app.add_flag("--man")->description("Print the man page, in roff");
  app.require_subcommand(0, 1);
  app.footer(kFooter);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  std::vector<Command> commands;
  for (const CommandGroup& group : groups) {
    for (const Command& command : group.commands) declare(app, command, group.heading);
    commands.insert(commands.end(), group.commands.begin(), group.commands.end());
  }
  try {
    app.parse(guarded_arguments(argc, argv));
  } catch (const CLI::Success& request) {
    app.exit(request);
    return ExitCode::kDone;
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    const std::string command = chosen.empty() ? "mkt" : "mkt " + chosen.front()->get_name();
    throw InputError(std::string(error.what()) + "\nSee '" + command + " --help'.");
  }
  if (*wants_manual) {
    std::cout << man_page(commands, version());
    return ExitCode::kDone;
  }
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  std::cerr << app.help();
  return ExitCode::kBadInput;
}

const std::vector<std::string>& typed_arguments() { return arguments_as_typed; }

}  // namespace mkt::cli
