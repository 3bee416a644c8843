#include "server/scenario/files/remarks.h"

#include <algorithm>

#include "common/base/words.h"
#include "common/terms/repeated.h"

namespace vedette::scenario {
namespace {

constexpr std::size_t kMostListed = 100;

}  // namespace

std::string remark_text(const Remark& remark) {
  return fmt::format("{}:{}: {}{}{}", remark.file, remark.line, remark.text,
                     remark.advice.empty() ? "" : " ", remark.advice);
}

Faults::Faults(const std::vector<Remark>& problems, std::size_t unlisted)
    : Failure("{}{}", join(texts_of(problems, remark_text), "\n"),
              unlisted == 0 ? "" : fmt::format("\n... and {} more.", unlisted)),
      problems_(problems) {}

void Remarks::warn(Remark warning) {
  if (warnings_.size() < kMostListed) {
    warnings_.push_back(std::move(warning));
  }
}

bool Remarks::is_full() const {
  return problems_.size() >= kMostListed;
}

void Remarks::stop_if_faulty() const {
  if (has_problems()) {
    std::vector<Remark> listed = sorted(problems_);
    listed.resize(std::min(listed.size(), kMostListed));
    throw Faults{listed, problems_.size() - listed.size()};
  }
}

std::vector<Remark> Remarks::sorted(std::vector<Remark> remarks) const {
  std::ranges::stable_sort(remarks, {}, [this](const Remark& remark) {
    return std::pair{remark.file == scenario_ ? std::string_view{} : remark.file, remark.line};
  });
  return remarks;
}

}  // namespace vedette::scenario
