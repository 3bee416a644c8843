#include "client/seat/grammar/parse_state.h"

namespace vedette::client {

void ParseState::expect(std::span<const ParameterSyntax* const> parts) {
  later.insert(later.end(), parts.rbegin(), parts.rend());
}

void ParseState::begin_next() {
  if (wants_fields && arguments.empty()) {
    const std::vector<const ParameterSyntax*> in_order{later.rbegin(), later.rend()};
    throw FieldsFound{syntax_of_sequence(in_order).fields};
  }
  later.pop_back();
}

std::size_t ParseState::reserve() const {
  std::size_t words = 0;
  for (auto next = later.rbegin(); next != later.rend() && !(*next)->is_optional; ++next) {
    words += (*next)->words;
  }
  return words;
}

std::string ParseState::name(std::string_view what, const Strings& names,
                             const Aliases& aliases) const {
  return arguments.name(what, names, reserve(), aliases);
}

}  // namespace vedette::client
