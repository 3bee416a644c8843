#include "common/platform/process.h"

#include <cerrno>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <tuple>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/dll/runtime_symbol_info.hpp>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "common/platform/child_process.h"
#include "common/platform/environment.h"

namespace vedette {
namespace {

void stop_when_input_ends() {
  char byte = 0;
  while (::read(STDIN_FILENO, &byte, 1) > 0) {
  }
  ::kill(::getpid(), SIGTERM);
}

bool is_ignored(int signal) {
  struct sigaction action {};
  return ::sigaction(signal, nullptr, &action) == 0 && action.sa_handler == SIG_IGN;
}

}  // namespace

void prepare_process() {
  std::ignore = std::setlocale(LC_CTYPE, "");
  // A closed pipe or socket, or a file that may grow no further, is an error to report.
  std::ignore = std::signal(SIGPIPE, SIG_IGN);
  std::ignore = std::signal(SIGXFSZ, SIG_IGN);
  if (!environment(kLifelineVariable).empty()) {
    ::unsetenv(kLifelineVariable);
    thread_without_signals(stop_when_input_ends).detach();
  }
}

void prepare_to_serve() {
  ::umask(S_IRWXG | S_IRWXO);
  if (rlimit files{}; ::getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
  }
#ifdef __GLIBC__
  // Otherwise each thread would keep for itself all that its largest task once needed.
  ::mallopt(M_ARENA_MAX, 2);
#endif
}

std::string sibling_program(const std::string& name) {
  return boost::dll::program_location().parent_path() / name;
}

void lower_thread_priority() {
  // Linux gives each thread its own niceness. Elsewhere this lowers the whole server's.
  constexpr int kNiceness = 10;
  ::setpriority(PRIO_PROCESS, 0, kNiceness);
}

std::jthread thread_without_signals(std::function<void()> work) {
  // A new thread inherits this mask.
  sigset_t all;
  sigset_t earlier;
  ::sigfillset(&all);
  ::pthread_sigmask(SIG_BLOCK, &all, &earlier);
  std::jthread thread{std::move(work)};
  ::pthread_sigmask(SIG_SETMASK, &earlier, nullptr);
  return thread;
}

class StopRequests::Impl {
 public:
  explicit Impl(std::stop_source source) {
    // Whoever started the program with nohup wants it to outlive the terminal.
    if (!is_ignored(SIGHUP)) {
      signals_.add(SIGHUP);
    }
    signals_.async_wait([source = std::move(source)](const auto& /*error*/, int /*signal*/) {
      source.request_stop();
    });
    thread_ = std::jthread{[this] { io_.run(); }};
  }
  ~Impl() { io_.stop(); }
  Impl(const Impl&) = delete;
  Impl& operator=(const Impl&) = delete;

 private:
  boost::asio::io_context io_{1};
  boost::asio::signal_set signals_{io_, SIGINT, SIGTERM, SIGQUIT};
  std::jthread thread_;
};

StopRequests::StopRequests(std::stop_source source)
    : impl_(std::make_unique<Impl>(std::move(source))) {}

StopRequests::~StopRequests() = default;

}  // namespace vedette
