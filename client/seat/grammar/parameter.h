#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "client/seat/grammar/parse_state.h"

namespace vedette::client {

/// A part of a command, which is read as a `T`. Usage, completion and forms all come from it.
template <typename T>
struct Parameter {
  ParameterSyntax syntax;
  /// This function throws BadCommand.
  std::function<T(ParseState&)> read;

  Parameter shown_as(const std::string& usage) const {
    Parameter changed = *this;
    changed.syntax.usage = usage;
    changed.syntax.has_branches = false;
    return changed;
  }
  Parameter asked_as(const std::vector<FormField>& fields) const {
    Parameter changed = *this;
    changed.syntax.fields = fields;
    return changed;
  }
};

/// Makes a parameter that a form asks for in a single field.
template <typename Read>
auto parameter(const std::string& usage, const FormField& field, Read read) {
  return Parameter<std::invoke_result_t<Read, ParseState&>>{{usage, {field}}, read};
}

template <typename T>
Parameter<std::optional<T>> optionally(const Parameter<T>& inner) {
  ParameterSyntax syntax = inner.syntax;
  syntax.is_optional = true;
  return {syntax, [read = inner.read](ParseState& parse) {
            return parse.arguments.empty() ? std::nullopt : std::optional<T>{read(parse)};
          }};
}

/// Makes a parameter that may be left out wherever `find_default` returns a value for it.
template <typename T, typename FindDefault>
Parameter<T> or_else(const Parameter<T>& inner, FindDefault find_default) {
  ParameterSyntax syntax = inner.syntax;
  syntax.is_optional = true;
  return {syntax, [read = inner.read, find_default](ParseState& parse) -> T {
            const auto value = parse.arguments.empty() ? find_default(parse.context) : nullptr;
            return value == nullptr ? read(parse) : *value;
          }};
}

/// Calls `make` with the values, after the context if it takes that.
template <typename Make, typename... T>
auto make_from(const Make& make, const CommandContext& context, const T&... values) {
  if constexpr (std::is_invocable_v<Make, const T&...>) {
    return make(values...);
  } else {
    return make(context, values...);
  }
}

/// Reads each part in turn, and gives them to `make`.
template <typename Make, typename... T>
auto sequence(Make make, const Parameter<T>&... parts) {
  const auto read = [make, parts...](ParseState& parse) {
    parse.expect(std::array<const ParameterSyntax*, sizeof...(T)>{&parts.syntax...});
    // Braces fix the order.
    const std::tuple<T...> values{(parse.begin_next(), parts.read(parse))...};
    parse.arguments.leave_field();
    return std::apply([&](const T&... value) { return make_from(make, parse.context, value...); },
                      values);
  };
  return Parameter<decltype(read(std::declval<ParseState&>()))>{
      syntax_of_sequence(std::array<const ParameterSyntax*, sizeof...(T)>{&parts.syntax...}), read};
}

template <typename T>
using Branches = std::vector<std::pair<std::string, Parameter<T>>>;

/// Makes a parameter in which a keyword says which branch follows.
template <typename T>
Parameter<T> one_of(const std::string& what, const Branches<T>& branches) {
  Strings keywords;
  std::vector<ParameterSyntax> syntaxes;
  for (const auto& [keyword, branch] : branches) {
    keywords.push_back(keyword);
    syntaxes.push_back(branch.syntax);
  }
  return {syntax_of_branches(keywords, syntaxes), [what, keywords, branches](ParseState& parse) {
            return branches.at(parse.arguments.choice(what, keywords)).second.read(parse);
          }};
}

/// Makes a parameter of one word, which stands for a value.
template <typename T>
Parameter<T> choice(const std::string& what, const FormField& field,
                    const std::vector<std::pair<std::string, T>>& values) {
  const Strings words = texts_of(values, &std::pair<std::string, T>::first);
  return parameter(join(words, "|"), field, [what, words, values](ParseState& parse) -> T {
    return values.at(parse.arguments.choice(what, words)).second;
  });
}

}  // namespace vedette::client
