// Another program, fed through a pipe.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace mkt {

/// The file that a shell would run for this name. If the PATH has none, the name itself.
std::filesystem::path find_program(const std::string& name);

/// The program ends when its input does, and so also if its parent is killed. Failures throw
/// std::system_error.
class ChildProcess {
 public:
  enum class Role : std::uint8_t {
    /// It does not hear the signals that ask a whole job to stop, and so can finish its work.
    kWorker,
    /// It has a process group of its own, so that whatever it starts is killed with it.
    kQuestion,
  };

  struct Ending {
    /// Nothing if a signal ended it.
    std::optional<int> exit_code;
    /// Its standard output and error together.
    std::string output;
    double cpu_seconds = 0;
  };

  /// The program has stood suspended for some seconds, while this one ran and waited for it.
  struct Frozen : std::runtime_error {
    using std::runtime_error::runtime_error;
  };

  /// All of its output is kept, so there is a limit.
  static constexpr std::size_t kMostOutputMegabytes = 16;
  struct TooMuchOutput : std::runtime_error {
    using std::runtime_error::runtime_error;
  };

  /// `command` starts with the program, which is looked for on PATH. `while_waiting` is called many
  /// times a second whenever the program keeps us waiting, and may throw.
  ChildProcess(std::vector<std::string> command, Role role, std::function<void()> while_waiting);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  /// Kills the program, unless it was waited for.
  ~ChildProcess();

  /// False if the program has ended, and so will never read the bytes.
  bool write(std::string_view bytes);
  /// Ends its input, and waits for it. Call it once.
  Ending finish();

 private:
  struct Pipe {
    Pipe();
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe();
    void close_writing_end();

    int reading_end = -1;
    int writing_end = -1;
  };

  /// Waits a moment for output, or for room in the input, and keeps what output there is.
  void listen();

  Role role_;
  std::function<void()> while_waiting_;
  /// Its reading end stays open here too, so that no write raises SIGPIPE.
  Pipe input_;
  Pipe output_;
  std::string heard_;
  bool has_output_ended_ = false;
  /// How many waits in a row have found it suspended.
  int suspended_waits_ = 0;
  pid_t pid_ = 0;
};

}  // namespace mkt
