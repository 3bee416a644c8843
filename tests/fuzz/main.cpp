// libFuzzer's way in. It leaves alone an argument such as --frames, which names the target.
#include <span>
#include <string>

#include "common/platform/protobuf_log.h"
#include "tests/fuzz/targets.h"

namespace {
vedette::test::FuzzTarget target = nullptr;
}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming, readability-non-const-parameter)
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  vedette::silence_protobuf();
  for (const std::string argument : std::span{*arguments, static_cast<std::size_t>(*count)}) {
    if (argument.starts_with("--")) {
      target = vedette::test::fuzz_targets().at(argument.substr(2));
    }
  }
  return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  target({bytes, size});
  return 0;
}
