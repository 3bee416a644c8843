#pragma once

#include <sys/resource.h>
#include <unistd.h>

namespace vedette {

/// Makes this thread yield the processor to those that players are waiting for.
inline void lower_thread_priority() {
  constexpr int kNiceness = 10;
  ::setpriority(PRIO_PROCESS, static_cast<id_t>(::gettid()), kNiceness);
}

}  // namespace vedette
