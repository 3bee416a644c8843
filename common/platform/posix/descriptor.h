#pragma once

#include <string_view>
#include <utility>

#include <unistd.h>

namespace vedette {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int descriptor) : descriptor_(descriptor) {}
  Descriptor(Descriptor&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() {
    if (is_open()) {
      ::close(descriptor_);
    }
  }

  bool is_open() const { return descriptor_ >= 0; }
  int get() const { return descriptor_; }

 private:
  int descriptor_ = -1;
};

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

/// Makes a pipe that closes on exec, with any further flags. Throws a Failure.
Pipe make_pipe(int flags = 0);

/// Returns false, with `errno` set, if not everything could be written.
bool write_all(int descriptor, std::string_view content);

}  // namespace vedette
