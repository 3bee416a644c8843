#include "client/seat/state/report_log.h"

#include <algorithm>

#include "common/protocol/repeated.h"
#include "common/reports/undoing.h"

namespace vedette::client {
namespace {

/// Another log that shares the store may be further on, and have had the report undone.
bool is_same_report(const wire::Report& stored, const wire::Report& sent) {
  return stored.has_undone() ? same(as_told(stored), sent) : same(stored, sent);
}

}  // namespace

void ReportLog::add(const wire::Report& report) {
  size_ = std::min(size_, static_cast<std::size_t>(report.number() - 1));
  if (size_ < store_->size() && !is_same_report((*store_)[size_], report)) {
    store_ = std::make_shared<Store::element_type>(begin(), end());
  }
  if (size_ == store_->size()) {
    store_->push_back(report);
  }
  ++size_;
  apply_last_undo(std::span{*store_}.first(size_));
}

}  // namespace vedette::client
