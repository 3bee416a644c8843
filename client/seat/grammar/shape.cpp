#include "client/seat/grammar/shape.h"

#include <algorithm>

#include "common/base/words.h"

namespace vedette::client {

bool is_chosen(Field::Type type) {
  using enum Field::Type;
  switch (type) {
    case kChoice:
    case kSide:
    case kFormation:
    case kUnit:
    case kTown: return true;
    case kArea:
    case kCard:
    case kWord:
    case kFile:
    case kList:
    case kText: break;
  }
  return false;
}

Shape shape_in_turn(std::span<const Shape* const> parts) {
  Shape whole{.words = 0};
  Strings usages;
  std::size_t brackets = 0;
  for (const Shape* part : parts) {
    whole.fields.insert(whole.fields.end(), part->fields.begin(), part->fields.end());
    brackets += part->is_optional ? 1 : 0;
    whole.words += brackets == 0 ? part->words : 0;
    if (!part->usage.empty()) {
      const bool is_followed = part->has_branches && part != parts.back();
      usages.push_back((part->is_optional ? "[" : "") +
                       (is_followed ? "(" + part->usage + ")" : part->usage));
    }
  }
  whole.usage = join(usages, " ") + std::string(brackets, ']');
  return whole;
}

Shape shape_of_branches(std::span<const std::string> keywords, std::span<const Shape> branches) {
  Strings usages{keywords.begin(), keywords.end()};
  for (std::size_t place = 0; place < branches.size(); ++place) {
    usages[place] += branches[place].usage.empty() ? "" : " " + branches[place].usage;
  }
  return {.usage = join(usages, " | "),
          .words = 1 + std::ranges::min(branches, {}, &Shape::words).words,
          .has_branches = true};
}

}  // namespace vedette::client
