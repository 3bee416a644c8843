#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace vedette {

/// From now on this thread gives way to those that players are waiting for.
inline void lower_thread_priority() {
  constexpr int kNiceness = 10;
  ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), kNiceness);
}

}  // namespace vedette
