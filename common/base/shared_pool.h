#pragma once

#include <map>
#include <memory>
#include <utility>

namespace vedette {

/// Hands out one value for each key, which lasts as long as somebody holds it.
template <typename Key, typename Value>
class SharedPool {
 public:
  /// Returns the value that is held for the key, or null.
  std::shared_ptr<Value> find(const Key& key) const {
    const auto entry = values_.find(key);
    return entry == values_.end() ? nullptr : entry->second.lock();
  }

  /// Returns the value that is held for the key, or else the one that `make` returns.
  template <typename Make>
  std::shared_ptr<Value> find_or_make(const Key& key, Make make) {
    std::shared_ptr<Value> value = values_[key].lock();
    if (value == nullptr) {
      value = std::make_shared<Value>(make());
      values_[key] = value;
      drop_expired();
    }
    return value;
  }

  std::shared_ptr<Value> find_or_make(const Key& key) {
    return find_or_make(key, [] { return Value{}; });
  }

 private:
  /// Waits until the entries have doubled, so that the cost for each is constant.
  void drop_expired() {
    if (values_.size() > 2 * size_after_drop_) {
      std::erase_if(values_, [](const auto& entry) { return entry.second.expired(); });
      size_after_drop_ = values_.size();
    }
  }

  std::map<Key, std::weak_ptr<Value>> values_;
  std::size_t size_after_drop_ = 0;
};

}  // namespace vedette
