#include "server/scenario/files/diagnostics.h"

#include <algorithm>

#include "common/base/words.h"
#include "common/protocol/repeated.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMaxListed = 100;

}  // namespace

std::string diagnostic_text(const Diagnostic& diagnostic) {
  if (diagnostic.file.empty()) {
    return diagnostic.text;
  }
  return fmt::format("{}:{}: {}{}{}", diagnostic.file, diagnostic.line, diagnostic.text,
                     diagnostic.advice.empty() ? "" : " ", diagnostic.advice);
}

InvalidFileError::InvalidFileError(const std::vector<Diagnostic>& problems)
    : Failure("{}", join(texts_of(problems, diagnostic_text), "\n")), problems_(problems) {}

bool Diagnostics::is_full() const {
  return problems_.size() >= kMaxListed;
}

void Diagnostics::throw_if_problems() const {
  if (has_problems()) {
    throw InvalidFileError{problems()};
  }
}

std::vector<Diagnostic> Diagnostics::listed(std::vector<Diagnostic> diagnostics,
                                            std::string_view noun) const {
  std::ranges::stable_sort(diagnostics, {}, [this](const Diagnostic& diagnostic) {
    return std::pair{diagnostic.file == scenario_ ? std::string_view{} : diagnostic.file,
                     diagnostic.line};
  });
  if (diagnostics.size() > kMaxListed) {
    const auto unlisted = static_cast<std::int64_t>(diagnostics.size() - kMaxListed);
    diagnostics.resize(kMaxListed);
    diagnostics.push_back(
        {"", 0, fmt::format("... and {}.", count_of(unlisted, fmt::format("more {}", noun)))});
  }
  return diagnostics;
}

}  // namespace vedette::scenario
