#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/seat/grammar/form_field.h"

namespace vedette::client {

/// The usage, fields and length of a parameter, which are known without reading it.
struct ParameterSyntax {
  /// Help shows this usage. It is empty for a parameter that help leaves out.
  std::string usage{};
  std::vector<FormField> fields{};
  /// The parameter takes at least this many words. A name that comes before it must leave so many.
  std::size_t words = 1;
  /// The parameter may be left out, and then so is all that follows.
  bool is_optional = false;
  /// The usage must be bracketed if anything follows.
  bool has_branches = false;
};

ParameterSyntax syntax_of_sequence(std::span<const ParameterSyntax* const> parts);
/// `keywords` has the word that starts each branch.
ParameterSyntax syntax_of_branches(std::span<const std::string> keywords,
                                   std::span<const ParameterSyntax> branches);

}  // namespace vedette::client
