#pragma once

#include <string>

#include "common/net/framing.h"

namespace vedette::test {

inline std::string joined(SharedBuffers buffers) {
  std::string bytes;
  for (const SharedBuffer& buffer : buffers) {
    bytes += *buffer;
  }
  return bytes;
}

/// Returns the body with its length before it.
inline std::string framed(std::string_view body) {
  FrameWriter writer;
  writer.add(body);
  return writer.take(writer.size());
}

}  // namespace vedette::test
