#include "common/crypto/seat_code.h"

#include "common/base/failure.h"
#include "common/base/unicode.h"
#include "common/base/words.h"

namespace vedette {
namespace {

constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t kCodeLength = 20;
constexpr std::size_t kGroupLength = 5;

/// Evaluates the characters as a polynomial over GF(32), at a generator. That catches every single
/// wrong character and every swap of two.
char check_character(std::string_view characters) {
  constexpr std::size_t kModulus = 0b100101;  // x^5 + x^2 + 1
  std::size_t sum = 0;
  for (const char character : characters) {
    sum = (sum ^ kAlphabet.find(character)) << 1U;
    if (sum >= kAlphabet.size()) {
      sum ^= kModulus;
    }
  }
  return kAlphabet[sum];
}

char32_t canonical(char32_t typed) {
  const char32_t upper = typed >= U'a' && typed <= U'z' ? typed - (U'a' - U'A') : typed;
  if (upper == U'O') {
    return U'0';
  }
  return upper == U'I' || upper == U'L' ? U'1' : upper;
}

}  // namespace

SeatCode SeatCode::generate(const Entropy& entropy) {
  std::string characters = entropy(kCodeLength - 1);
  for (char& character : characters) {
    character = kAlphabet[static_cast<unsigned char>(character) % kAlphabet.size()];
  }
  return SeatCode{characters + check_character(characters)};
}

SeatCode SeatCode::parse(std::string_view typed) {
  // Mail and chat programs turn hyphens into dashes.
  constexpr std::u32string_view kSeparators = U"- \u2010\u2011\u2013\u2014";
  std::string characters;
  for (const char32_t character : decode(tidy(typed))) {
    if (kSeparators.find(character) != std::u32string_view::npos) {
      continue;
    }
    const std::string letter = encode(std::u32string(1, canonical(character)));
    if (kAlphabet.find(letter) == std::string_view::npos) {
      throw Failure("That code is mistyped: no code has {} in it.", quote(letter));
    }
    characters += letter;
  }
  if (characters.size() != kCodeLength) {
    throw Failure("That code is mistyped: it has {}, and a code has {}, in four groups of five.",
                  count_of(std::ssize(characters), "character"), kCodeLength);
  }
  if (check_character(characters.substr(0, kCodeLength - 1)) != characters.back()) {
    throw Failure("That code is mistyped: a character is wrong, or two are swapped.");
  }
  return SeatCode{characters};
}

std::string SeatCode::text() const {
  Strings groups;
  for (std::size_t start = 0; start < kCodeLength; start += kGroupLength) {
    groups.push_back(characters_.substr(start, kGroupLength));
  }
  return join(groups, "-");
}

std::string SeatCode::identity() const {
  constexpr std::size_t kIdentityBytes = 16;
  return to_hex(hmac_sha256(characters_, "vedette identity").substr(0, kIdentityBytes));
}

std::string SeatCode::key() const {
  return hmac_sha256(characters_, "vedette key");
}

}  // namespace vedette
