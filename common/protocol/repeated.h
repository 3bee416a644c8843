#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include <google/protobuf/repeated_ptr_field.h>

/// These helpers serve protobuf's lists, whose iterators do not satisfy the std::ranges concepts.
namespace vedette {

template <typename T>
using Repeated = google::protobuf::RepeatedPtrField<T>;

/// Returns the first item whose `field` equals `value`, or null.
template <typename Items, typename Field, typename Value>
auto* find_by(Items& items, Field field, const Value& value) {
  const auto found = std::find_if(items.begin(), items.end(), [&](const auto& item) {
    return std::invoke(field, item) == value;
  });
  return found == items.end() ? nullptr : &*found;
}

template <typename T, typename Field, typename Value>
void erase_by(Repeated<T>& items, Field field, const Value& value) {
  erase_where(items, [&](const T& item) { return std::invoke(field, item) == value; });
}

template <typename T, typename Predicate>
void erase_where(Repeated<T>& items, Predicate predicate) {
  items.erase(std::remove_if(items.begin(), items.end(), predicate), items.end());
}

/// Returns whether two messages are equal. Protobuf gives them no `==`.
template <typename Message>
bool same(const Message& one, const Message& other) {
  return one.SerializeAsString() == other.SerializeAsString();
}
template <typename Items, typename Predicate>
bool any_of(const Items& items, Predicate predicate) {
  return std::any_of(items.begin(), items.end(), predicate);
}

template <typename Items, typename Value>
bool contains(const Items& items, const Value& value) {
  return std::find(items.begin(), items.end(), value) != items.end();
}

template <typename Items, typename Describe>
std::vector<std::string> texts_of(const Items& items, Describe describe) {
  std::vector<std::string> texts;
  texts.reserve(static_cast<std::size_t>(items.size()));
  for (const auto& item : items) {
    texts.emplace_back(std::invoke(describe, item));
  }
  return texts;
}

}  // namespace vedette
