#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "proto/wire/report.pb.h"

namespace vedette::client {

/// The reports that a seat has been sent, oldest first. Logs may share a store for as far as they
/// were sent the very same, so that a gateway holds a ladder's once and not once for each player.
class ReportLog {
 public:
  using Store = std::shared_ptr<std::vector<wire::Report>>;

  ReportLog() = default;
  /// The log starts empty, whatever the store holds.
  explicit ReportLog(Store store) : store_(std::move(store)) {}

  /// It replaces any report with its number, and all after that.
  void take(const wire::Report& report);

  /// These last until any log that shares the store takes a report.
  const wire::Report* begin() const { return store_->data(); }
  const wire::Report* end() const { return store_->data() + size_; }
  const wire::Report& operator[](std::size_t place) const { return begin()[place]; }
  const wire::Report& back() const { return begin()[size_ - 1]; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  Store store_ = std::make_shared<Store::element_type>();
  std::size_t size_ = 0;
};

}  // namespace vedette::client
