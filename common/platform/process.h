#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <thread>

namespace vedette {

/// Sets up the terminal's encoding and the signals. If a ChildProcess started this program, it
/// also arranges to stop when that one asks or dies.
void prepare_process();

/// Keeps new files from other users, and allows as many sockets as the system can.
void prepare_to_serve();

/// Returns the path of another of Vedette's programs, which are installed together.
std::string sibling_program(const std::string& name);

/// Makes this thread yield the processor to those that players are waiting for.
void lower_thread_priority();

/// Starts a thread that leaves signals to the one that owns the terminal.
std::jthread thread_without_signals(std::function<void()> work);

/// While this exists, Ctrl-C and the system's other ways of ending a program only ask it to stop.
/// There may be one at a time.
class StopRequests {
 public:
  explicit StopRequests(std::stop_source source);
  ~StopRequests();
  StopRequests(const StopRequests&) = delete;
  StopRequests& operator=(const StopRequests&) = delete;

 private:
  class Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace vedette
