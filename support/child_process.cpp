#include "support/child_process.h"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <thread>
#include <utility>

#include "support/text.h"

namespace mkt {
namespace {

constexpr int kListenMilliseconds = 50;
constexpr int kMostSuspendedWaits = 4000 / kListenMilliseconds;

[[noreturn]] void fail_with_child(const std::string& what, int error = errno) {
  throw std::system_error(error, std::generic_category(), what);
}

double seconds_of(const timeval& time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) * 1e-6;
}

bool is_suspended(pid_t child) {
  siginfo_t change{};
  waitid(P_PID, child, &change, WSTOPPED | WNOHANG | WNOWAIT);
  return change.si_pid == child;
}

pid_t spawn(std::vector<std::string> command, ChildProcess::Role role, int input, int output) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, input, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  if (role == ChildProcess::Role::kWorker) {
    sigset_t stops;
    sigemptyset(&stops);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGUSR1}) sigaddset(&stops, signal);
    posix_spawnattr_setsigmask(&attributes, &stops);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
  } else {
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
  }

  pid_t pid = 0;
  const int error = posix_spawnp(&pid, words[0], &files, &attributes, words.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) fail_with_child("cannot start " + command[0], error);
  return pid;
}

}  // namespace

std::filesystem::path find_program(const std::string& name) {
  const char* folders = std::getenv("PATH");
  if (name.find('/') != std::string::npos || folders == nullptr) return name;
  for (const std::string_view folder : split_text(folders, ':')) {
    std::filesystem::path file = std::filesystem::path(folder.empty() ? "." : folder) / name;
    if (access(file.c_str(), X_OK) == 0 && !std::filesystem::is_directory(file)) return file;
  }
  return name;
}

// Other threads start programs too, and none of those may inherit an end.
ChildProcess::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_with_child("cannot make a pipe");
  reading_end = ends[0];
  writing_end = ends[1];
}

ChildProcess::Pipe::~Pipe() {
  close(reading_end);
  close_writing_end();
}

void ChildProcess::Pipe::close_writing_end() {
  if (writing_end >= 0) close(std::exchange(writing_end, -1));
}

ChildProcess::ChildProcess(std::vector<std::string> command, Role role,
                           std::function<void()> while_waiting)
    : role_(role),
      while_waiting_(std::move(while_waiting)),
      pid_(spawn(std::move(command), role, input_.reading_end, output_.writing_end)) {
  output_.close_writing_end();
  fcntl(input_.writing_end, F_SETFL, O_NONBLOCK);
}

ChildProcess::~ChildProcess() {
  if (pid_ == 0) return;
  kill(role_ == Role::kQuestion ? -pid_ : pid_, SIGKILL);
  waitpid(pid_, nullptr, 0);
}

bool ChildProcess::write(std::string_view bytes) {
  while (!bytes.empty() && !has_output_ended_) {
    const ssize_t written = ::write(input_.writing_end, bytes.data(), bytes.size());
    if (written < 0 && errno != EAGAIN && errno != EINTR) fail_with_child("cannot write to a pipe");
    if (written > 0) bytes.remove_prefix(written);
    if (!bytes.empty()) listen();
  }
  return !has_output_ended_;
}

ChildProcess::Ending ChildProcess::finish() {
  input_.close_writing_end();
  while (!has_output_ended_) listen();
  int status = 0;
  rusage usage{};
  // It may close its output long before it ends.
  pid_t ended = 0;
  while ((ended = wait4(pid_, &status, WNOHANG, &usage)) == 0) {
    while_waiting_();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  pid_ = 0;
  if (ended < 0) fail_with_child("cannot wait for a program");
  return {WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt, std::move(heard_),
          seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime)};
}

void ChildProcess::listen() {
  while_waiting_();
  suspended_waits_ = is_suspended(pid_) ? suspended_waits_ + 1 : 0;
  if (suspended_waits_ > kMostSuspendedWaits) throw Frozen("it is suspended");
  // poll() passes over an end that is closed, and so is -1.
  std::array<pollfd, 2> ends{{{output_.reading_end, POLLIN, 0}, {input_.writing_end, POLLOUT, 0}}};
  if (poll(ends.data(), ends.size(), kListenMilliseconds) <= 0 || ends[0].revents == 0) return;
  std::array<char, 4096> bytes{};
  const ssize_t count = read(output_.reading_end, bytes.data(), bytes.size());
  if (count < 0) fail_with_child("cannot read from a pipe");
  heard_.append(bytes.data(), count);
  has_output_ended_ = count == 0;
  if (heard_.size() > kMostOutputMegabytes << 20) throw TooMuchOutput("it prints too much");
}

}  // namespace mkt
