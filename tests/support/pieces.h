#pragma once

#include <string>

#include "common/net/framing.h"

namespace vedette::test {

inline std::string joined(SharedBuffers pieces) {
  std::string bytes;
  for (const SharedBuffer& piece : pieces) {
    bytes += *piece;
  }
  return bytes;
}

/// With its length before it.
inline std::string framed(std::string_view body) {
  FrameWriter writer;
  writer.add(body);
  return writer.take(writer.size());
}

}  // namespace vedette::test
