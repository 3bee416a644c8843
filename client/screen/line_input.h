#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "client/screen/keys.h"

namespace vedette::screen {

/// One line of text that is being typed.
class LineInput {
 public:
  explicit LineInput(std::string_view text = "");

  /// Ignores a key that does not edit.
  void press(Key key);

  /// Inserts the text as if it were typed, but turns a line break or a tab into a space.
  void insert(std::string_view text);
  std::string text() const;
  std::string before_cursor() const;
  std::string after_cursor() const;

 private:
  void erase_back_to(std::size_t start);

  std::u32string characters_;
  std::size_t cursor_;
};

}  // namespace vedette::screen
