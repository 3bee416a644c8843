#pragma once

namespace vedette::screen {

/// A key is a character, or one of the constants below.
using Key = char32_t;

namespace key {

inline constexpr Key kEnter = U'\n';
inline constexpr Key kTab = U'\t';
inline constexpr Key kEscape = 0x1B;
inline constexpr Key kBackspace = 0x7F;

// These lie past the end of Unicode.
inline constexpr Key kUp = 0x110000;
inline constexpr Key kDown = kUp + 1;
inline constexpr Key kLeft = kUp + 2;
inline constexpr Key kRight = kUp + 3;
inline constexpr Key kHome = kUp + 4;
inline constexpr Key kEnd = kUp + 5;
inline constexpr Key kPageUp = kUp + 6;
inline constexpr Key kPageDown = kUp + 7;
inline constexpr Key kDelete = kUp + 8;
inline constexpr Key kBackTab = kUp + 9;
inline constexpr Key kWheelUp = kUp + 10;
inline constexpr Key kWheelDown = kUp + 11;

constexpr Key control(char letter) {
  return static_cast<Key>(letter - 'a' + 1);
}
constexpr bool is_text(Key key) {
  return key >= U' ' && key != kBackspace && key < kUp;
}

}  // namespace key
}  // namespace vedette::screen
