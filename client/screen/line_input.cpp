#include "client/screen/line_input.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/base/unicode.h"

namespace vedette::screen {

LineInput::LineInput(std::string_view text)
    : characters_(decode(text)), cursor_(characters_.size()) {}

void LineInput::press(Key key) {
  switch (key) {
    case key::kLeft: cursor_ -= cursor_ > 0 ? 1 : 0; break;
    case key::kRight: cursor_ = std::min(cursor_ + 1, characters_.size()); break;
    case key::kHome:
    case key::control('a'): cursor_ = 0; break;
    case key::kEnd:
    case key::control('e'): cursor_ = characters_.size(); break;
    case key::kBackspace: erase_back_to(cursor_ > 0 ? cursor_ - 1 : 0); break;
    case key::kDelete: characters_.erase(cursor_, 1); break;
    case key::control('u'): erase_back_to(0); break;
    case key::control('k'): characters_.erase(cursor_); break;
    case key::control('w'): {
      const std::u32string_view before = std::u32string_view{characters_}.substr(0, cursor_);
      erase_back_to(before.rfind(U' ', before.find_last_not_of(U' ')) + 1);
      break;
    }
    default:
      // There is room to go over the limit, so that the refusal can name it.
      if (key::is_text(key) && std::ssize(characters_) / 2 < limits::kTextCharacters) {
        characters_.insert(cursor_++, 1, key);
      }
  }
}

void LineInput::insert(std::string_view text) {
  for (const char32_t character : decode(printable(text))) {
    press(character);
  }
}

void LineInput::erase_back_to(std::size_t start) {
  characters_.erase(start, cursor_ - start);
  cursor_ = start;
}

std::string LineInput::text() const {
  return encode(characters_);
}

std::string LineInput::before_cursor() const {
  return encode(characters_.substr(0, cursor_));
}

std::string LineInput::after_cursor() const {
  return encode(characters_.substr(cursor_));
}

}  // namespace vedette::screen
