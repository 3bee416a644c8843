#include "common/formats/json_parsing.h"

#include <vector>

#include "common/base/failure.h"

namespace vedette {
namespace {

/// Copying, comparing and printing a value all recurse, so depth could overflow the stack.
constexpr std::size_t kMaxJsonDepth = 32;
/// A value of two bytes can take a hundred in memory.
constexpr std::size_t kMaxJsonValues = 1'000'000;
/// An object compares each new key with all of the earlier ones.
constexpr std::size_t kMaxJsonKeys = 256;

/// Counts what the parser meets without storing it, and throws a Failure at the first excess.
class JsonLimitCheck final : public nlohmann::json_sax<Json> {
 public:
  bool null() override { return count_value(); }
  bool boolean(bool /*value*/) override { return count_value(); }
  bool number_integer(number_integer_t /*value*/) override { return count_value(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return count_value(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return count_value();
  }
  bool string(string_t& /*value*/) override { return count_value(); }
  bool binary(binary_t& /*value*/) override { return count_value(); }
  bool start_object(std::size_t /*size*/) override { return enter(); }
  bool end_object() override { return leave(); }
  bool start_array(std::size_t /*size*/) override { return enter(); }
  bool end_array() override { return leave(); }

  bool key(string_t& /*name*/) override {
    if (++key_counts_.back() > kMaxJsonKeys) {
      throw Failure("That has too many keys in one table; the limit is {}.", kMaxJsonKeys);
    }
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& /*error*/) override {
    throw Failure("That is not JSON: it goes wrong at byte {}.", position);
  }

 private:
  bool count_value() {
    if (++value_count_ > kMaxJsonValues) {
      throw Failure("That has too many values; the limit is {}.", kMaxJsonValues);
    }
    return true;
  }

  bool enter() {
    if (key_counts_.size() == kMaxJsonDepth) {
      throw Failure("That is nested too deeply; the limit is {} levels.", kMaxJsonDepth);
    }
    key_counts_.push_back(0);
    return count_value();
  }

  bool leave() {
    key_counts_.pop_back();
    return true;
  }

  std::size_t value_count_ = 0;
  /// This has an entry for each object or array that is open.
  std::vector<std::size_t> key_counts_;
};

}  // namespace

void check_json_limits(std::string_view text) {
  JsonLimitCheck check;
  Json::sax_parse(text, &check);
}

Json parse_json(std::string_view text) {
  check_json_limits(text);
  return Json::parse(text);
}

}  // namespace vedette
