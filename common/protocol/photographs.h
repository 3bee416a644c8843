#pragma once

#include <cstddef>

#include "common/base/limits.h"
#include "common/protocol/refusal.h"

namespace vedette {

inline MaybeRefusal check_photograph_size(std::size_t bytes) {
  if (bytes == 0) {
    return refuse(Refusal::FILE_ERROR, "The photograph's file is empty.");
  }
  if (bytes > limits::kPhotographBytes) {
    return refuse(Refusal::OVER_LIMIT,
                  "A photograph is limited to {} MiB. Shrink it in a paint program, or add it from "
                  "the page, which shrinks it for you.",
                  limits::kPhotographBytes / limits::kMebibyte);
  }
  return kAllowed;
}

}  // namespace vedette
