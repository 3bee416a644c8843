#include "client/seat/state/report_log.h"

#include <algorithm>

#include "common/protocol/repeated.h"

namespace vedette::client {

void ReportLog::add(const wire::Report& report) {
  size_ = std::min(size_, static_cast<std::size_t>(report.number() - 1));
  if (size_ < store_->size() && !same((*store_)[size_], report)) {
    store_ = std::make_shared<Store::element_type>(begin(), end());
  }
  if (size_ == store_->size()) {
    store_->push_back(report);
  }
  ++size_;
}

}  // namespace vedette::client
