#include "server/scenario/files/remarks.h"

#include <algorithm>

#include "common/base/words.h"
#include "common/terms/repeated.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMostListed = 100;

}  // namespace

std::string remark_text(const Remark& remark) {
  if (remark.file.empty()) {
    return remark.text;
  }
  return fmt::format("{}:{}: {}{}{}", remark.file, remark.line, remark.text,
                     remark.advice.empty() ? "" : " ", remark.advice);
}

Faults::Faults(const std::vector<Remark>& problems)
    : Failure("{}", join(texts_of(problems, remark_text), "\n")), problems_(problems) {}

bool Remarks::is_full() const {
  return problems_.size() >= kMostListed;
}

void Remarks::stop_if_faulty() const {
  if (has_problems()) {
    throw Faults{problems()};
  }
}

std::vector<Remark> Remarks::listed(std::vector<Remark> remarks, std::string_view noun) const {
  std::ranges::stable_sort(remarks, {}, [this](const Remark& remark) {
    return std::pair{remark.file == scenario_ ? std::string_view{} : remark.file, remark.line};
  });
  if (remarks.size() > kMostListed) {
    const auto unlisted = static_cast<std::int64_t>(remarks.size() - kMostListed);
    remarks.resize(kMostListed);
    remarks.push_back(
        {"", 0, fmt::format("... and {}.", count_of(unlisted, fmt::format("more {}", noun)))});
  }
  return remarks;
}

}  // namespace vedette::scenario
