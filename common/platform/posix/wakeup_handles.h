#pragma once

#include "common/platform/console.h"
#include "common/platform/posix/descriptor.h"

namespace vedette {

/// The pipe can be read while the wakeup is set.
struct Wakeup::Handles {
  Pipe pipe;
};

}  // namespace vedette
