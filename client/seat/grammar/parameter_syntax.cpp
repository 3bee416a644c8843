#include "client/seat/grammar/parameter_syntax.h"

#include <algorithm>

#include "common/base/words.h"

namespace vedette::client {

ParameterSyntax syntax_of_sequence(std::span<const ParameterSyntax* const> parts) {
  ParameterSyntax whole{.words = 0};
  Strings usages;
  std::size_t brackets = 0;
  for (const ParameterSyntax* part : parts) {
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

ParameterSyntax syntax_of_branches(std::span<const std::string> keywords,
                                   std::span<const ParameterSyntax> branches) {
  Strings usages{keywords.begin(), keywords.end()};
  for (std::size_t index = 0; index < branches.size(); ++index) {
    usages[index] += branches[index].usage.empty() ? "" : " " + branches[index].usage;
  }
  return {.usage = join(usages, " | "),
          .words = 1 + std::ranges::min(branches, {}, &ParameterSyntax::words).words,
          .has_branches = true};
}

}  // namespace vedette::client
