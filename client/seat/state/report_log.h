#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "proto/wire/report.pb.h"

namespace vedette::client {

/// The reports that a seat has been sent, oldest first. Logs may share a store for as long as they
/// were sent the same reports, so a copy is cheap, and a gateway holds a ladder's log once and not
/// once for each player.
class ReportLog {
 public:
  using Store = std::shared_ptr<std::vector<wire::Report>>;

  ReportLog() = default;
  /// The log starts empty, whatever the store holds.
  explicit ReportLog(Store store) : store_(std::move(store)) {}

  /// Adds the report, in place of any report with its number and all after that. An undo moves
  /// aside the facts that it takes back.
  void add(const wire::Report& report);

  /// The pointers are valid until any log that shares the store is given a report.
  const wire::Report* begin() const { return store_->data(); }
  const wire::Report* end() const { return store_->data() + size_; }
  const wire::Report& operator[](std::size_t index) const { return begin()[index]; }
  const wire::Report& back() const { return begin()[size_ - 1]; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }

 private:
  Store store_ = std::make_shared<Store::element_type>();
  std::size_t size_ = 0;
};

}  // namespace vedette::client
