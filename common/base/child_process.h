#pragma once

#include <optional>
#include <string>

#include <sys/types.h>

#include "common/base/descriptor.h"
#include "common/base/words.h"

namespace vedette {

/// Returns the path of another of Vedette's programs, which are installed together.
std::string sibling_program(const std::string& name);

/// A program whose standard output this one reads. It never outlives the thread that started
/// it.
class ChildProcess {
 public:
  /// The first word is the program's path. No shell is involved.
  explicit ChildProcess(Strings command);
  ~ChildProcess();
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Returns nothing if the program ends first.
  std::optional<std::string> read_line();
  /// This is safe while another thread is reading.
  void ask_to_stop() const;

 private:
  Descriptor output_;
  pid_t id_ = 0;
};

}  // namespace vedette
