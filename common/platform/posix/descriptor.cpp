#include "common/platform/posix/descriptor.h"

#include <array>
#include <cerrno>

#include <fcntl.h>

#include "common/platform/file.h"

namespace vedette {

Pipe make_pipe(int flags) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC | flags) != 0) {
    throw Failure("Cannot make a pipe: {}.", system_error_text());
  }
  return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

bool write_all(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t count = ::write(descriptor, content.data(), content.size());
    if (count >= 0) {
      content.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

}  // namespace vedette
