#include "tests/support/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <system_error>
#include <utility>

namespace mkt::test {

Process::Process(std::vector<std::string> command, std::string_view input) {
  const std::string in = files_.write("in", input);
  const std::string out = files_.write("out", "");
  const std::string err = files_.write("err", "");
  const std::string home = files_ / "home";
  std::filesystem::create_directory(home);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, in.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, out.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, err.c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addchdir_np(&actions, home.c_str());

  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) words.push_back(word.data());
  words.push_back(nullptr);
  const int error = posix_spawnp(&pid_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
}

Process::~Process() {
  if (pid_ == 0) return;
  send(SIGKILL);
  waitpid(pid_, nullptr, 0);
}

void Process::send(int signal) const {
  if (pid_ != 0) kill(pid_, signal);
}

std::string Process::err() const { return read_file(files_ / "err"); }

Outcome Process::wait() {
  int status = 0;
  while (waitpid(pid_, &status, 0) < 0) {
    if (errno != EINTR) throw std::system_error(errno, std::generic_category(), "waitpid");
  }
  pid_ = 0;
  const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return {code, read_file(files_ / "out"), err()};
}

std::vector<std::string> mkt_command(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), MKT_PROGRAM);
  return arguments;
}

Outcome run_mkt(std::vector<std::string> arguments, std::string_view input) {
  return Process(mkt_command(std::move(arguments)), input).wait();
}

}  // namespace mkt::test
