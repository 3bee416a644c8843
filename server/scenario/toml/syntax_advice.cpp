#include "server/scenario/toml/syntax_advice.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/map/grid_areas.h"
#include "common/protocol/repeated.h"
#include "server/scenario/toml/toml_depth.h"

namespace vedette::scenario {
namespace {

using MaybeAdvice = std::optional<std::string>;

constexpr std::string_view kMarks = "=,{}[]";

/// One token of a TOML line: a punctuation mark, text in quotes, or all that stands between those.
struct TomlToken {
  std::string text;

  bool is(char mark) const { return text.size() == 1 && text[0] == mark; }
  bool is_quoted() const { return text.starts_with('"') || text.starts_with('\''); }
  bool is_bare() const {
    return !text.empty() && !is_quoted() && kMarks.find(text[0]) == std::string_view::npos;
  }
  bool is_closed() const { return text.size() > 1 && text.back() == text.front(); }
};

std::size_t end_of_token(std::string_view line) {
  const char first = line.front();
  if (line.starts_with("'''") || line.starts_with(R"(""")")) {
    return line.size();
  }
  if (first != '"' && first != '\'') {
    return std::clamp<std::size_t>(line.find_first_of("=,{}[]#\""), 1, line.size());
  }
  std::size_t end = 1;
  while (end < line.size() && line[end] != first) {
    end += first == '"' && line[end] == '\\' ? 2 : 1;
  }
  return std::min(end + 1, line.size());
}

/// Splits a line into tokens. It adds an empty one before and three after, so that callers can look
/// at neighbours freely.
std::vector<TomlToken> tokens_of(std::string_view line) {
  std::vector<TomlToken> tokens(1);
  for (line = trim(line); !line.empty() && line.front() != '#';) {
    const std::size_t end =
        kMarks.find(line.front()) == std::string_view::npos ? end_of_token(line) : 1;
    tokens.push_back({std::string{trim(line.substr(0, end))}});
    line.remove_prefix(std::min(line.find_first_not_of(" \t", end), line.size()));
  }
  tokens.resize(tokens.size() + 3);
  return tokens;
}

bool is_value(const std::string& text) {
  try {
    return !line_nested_too_deeply(text) && !toml::parse("value = " + text).empty();
  } catch (const toml::parse_error&) {
    return false;
  }
}

/// `setting` is "key = ", or empty in a list.
MaybeAdvice advice_on_bare_value(const std::string& setting, const std::string& value) {
  const std::string word = lower_case(value);
  if (value.find_first_not_of(".*~^ \t") == std::string::npos) {
    return "A map's rows stand between two lines of three quotes. Type rows = ''' above them, and "
           "''' below.";
  }
  for (const auto& [flag, ways] : {std::pair{"true", Strings{"true", "yes", "on", "y"}},
                                   {"false", Strings{"false", "no", "off", "n"}}}) {
    if (contains(ways, word) && !setting.starts_with("name")) {
      return fmt::format("In place of {}, type: {}{}", quote(value), setting, flag);
    }
  }
  const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
  if (const std::optional<int> number = parse_integer(word.substr(0, digits));
      number && !parse_printed_number(word) &&
      contains(Strings{"", "sp", "%", "men", "point", "points", "cards", "battles", "packs"},
               trim(word.substr(digits)))) {
    return fmt::format("A number stands alone. In place of {}, type: {}{}", quote(value), setting,
                       *number);
  }
  return fmt::format("Words need quotes around them. Type: {}{}", setting, quote(value));
}

MaybeAdvice advice_on_quoted(const TomlToken& token, const TomlToken& next) {
  if (token.text.starts_with("'''") || token.text.starts_with(R"(""")")) {
    return std::nullopt;
  }
  if (token.text.front() == '"' && token.text.find('\\') != std::string::npos &&
      !is_value(token.text)) {
    return std::string{kBackslashAdvice};
  }
  if (!token.is_closed()) {
    return fmt::format("A quote is never closed. Type another {} at the end of the text.",
                       token.text.front());
  }
  if (next.is_bare() || next.is_quoted()) {
    return fmt::format(
        R"(After {} comes {}. Type a comma between them, or if the quote is part of a name, type \" for it.)",
        printable(token.text), quote(next.text));
  }
  return std::nullopt;
}

MaybeAdvice advice_on_token(std::span<const TomlToken> tokens, std::size_t index) {
  const TomlToken& token = tokens[index];
  const TomlToken& before = tokens[index - 1];
  const TomlToken& next = tokens[index + 1];
  if (token.is_quoted()) {
    return advice_on_quoted(token, next);
  }
  if (token.is(',') && (next.is('}') || next.is(','))) {
    return fmt::format("Delete the comma before the {}.", next.is('}') ? "closing }" : "other one");
  }
  if ((token.is('}') || token.is(']')) && (next.is('{') || next.is('[') || next.is_bare())) {
    return fmt::format("Type a comma after the {}.", token.text);
  }
  if (token.is('=') && next.text.empty()) {
    return "Type a value after the =, on the same line.";
  }
  if (!token.is_bare()) {
    return std::nullopt;
  }
  if (decode(token.text).find_first_of(U"\u201C\u201D\u201E\u2018") != std::u32string::npos) {
    return R"(This line has a word processor's curly quotes. Type straight ones (") in their place.)";
  }
  if (const std::size_t blank = token.text.find(' '); next.is('=') && blank != std::string::npos) {
    std::string key = token.text;
    std::ranges::replace(key, ' ', '_');
    return before.is('=')
               ? fmt::format("Type a comma after {}.",
                             quote(token.text.substr(0, token.text.rfind(' '))))
               : fmt::format("A key has no spaces. Type {} for {}.", quote(key), quote(token.text));
  }
  if (next.is('=') || is_value(token.text)) {
    return std::nullopt;
  }
  if (before.text.empty() && token.text.find(':') != std::string::npos) {
    return "Type = in place of the colon.";
  }
  if (before.text.empty() && next.text.empty() && token.text.find_first_of(".*~^") != 0) {
    return "A line is a key, = and a value. If this one is a note, type # before it.";
  }
  return advice_on_bare_value(before.is('=') ? printable(tokens[index - 2].text) + " = " : "",
                              token.text);
}

MaybeAdvice advice_on_line(const std::string& line) {
  const std::vector<TomlToken> tokens = tokens_of(line);
  const auto count = [&tokens](char mark) {
    return std::ranges::count_if(tokens, [mark](const TomlToken& token) { return token.is(mark); });
  };
  if (tokens[1].is('[') && count('=') + count(',') == 0 &&
      !any_of(tokens, std::mem_fn(&TomlToken::is_quoted))) {
    return count('[') == count(']') && line.find_first_of(' ', line.find('[')) > line.rfind(']')
               ? std::nullopt
               : MaybeAdvice{
                     R"(A heading is like [map] or [[red.formations]], with no spaces. A name that has some goes in quotes, as in [tables."Winter weather"].)"};
  }
  for (std::size_t index = 1; index + 1 < tokens.size(); ++index) {
    if (MaybeAdvice advice = advice_on_token(tokens, index)) {
      return advice;
    }
  }
  if (count('{') > count('}')) {
    return "All that stands between { and } must be on one line. Join the next line to this one, "
           "or type the missing }.";
  }
  return std::nullopt;
}

/// Explains an error on a line that is valid by itself, so that the fault lies in what came before
/// it.
Diagnostic explain_context(const Strings& lines, std::size_t number, const std::string& file) {
  const std::vector<TomlToken> tokens = tokens_of(lines[number - 1]);
  std::size_t earlier = number - 1;
  while (earlier > 0 && tokens_of(lines[earlier - 1])[1].text.empty()) {
    --earlier;
  }
  const std::vector<TomlToken> above = tokens_of(earlier == 0 ? "" : lines[earlier - 1]);
  const TomlToken& last = above[above.size() - 4];
  const bool is_heading =
      tokens[1].is('[') && (tokens[2].is_bare() || (tokens[2].is('[') && tokens[3].is_bare()));
  const bool starts_anew = is_heading || (tokens[1].is_bare() && tokens[2].is('='));
  if (starts_anew && earlier > 0 && (last.is(',') || above[1].is('{'))) {
    return {file, static_cast<int>(earlier), "A list is still open. Type ] after this line."};
  }
  if (!starts_anew && (tokens[1].is('{') || tokens[1].is('[') || tokens[1].is_quoted()) &&
      (last.is('}') || last.is(']') || last.is_quoted())) {
    return {file, static_cast<int>(earlier), "Type a comma at the end of this line."};
  }
  return {
      file, static_cast<int>(number),
      R"(This line cannot be read. A line is a key, = and a value, such as name = "Van". A list is in [ ], with commas between.)"};
}

/// Returns the line of a set of three quotes that has no partner.
std::optional<int> unclosed_block(const Strings& lines) {
  std::optional<int> open;
  for (int number = 1; const std::string& line : lines) {
    for (std::size_t at = 0;
         (at = std::min(line.find("'''", at), line.find(R"(""")", at))) != std::string::npos;
         at += 3) {
      open = open ? std::nullopt : std::optional{number};
    }
    ++number;
  }
  return open;
}

}  // namespace

Diagnostic explain_syntax(std::string_view text, const std::string& file,
                          const toml::parse_error& error) {
  const Strings lines = split(text, '\n');
  const std::size_t number = std::clamp<std::size_t>(error.source().begin.line, 1, lines.size());
  const std::string& line = lines.at(number - 1);
  const auto here = [&](std::string advice) {
    return Diagnostic{file, static_cast<int>(number), std::move(advice)};
  };
  if (error.description().find("nested") != std::string_view::npos) {
    return here("This line is nested too deeply.");
  }
  if (error.description().find("redefine") != std::string_view::npos) {
    return here(trim(line).starts_with('[')
                    ? "This heading has come before. If it starts another of several, such as a "
                      "formation, type each one with double brackets: [[ and ]]."
                    : "This sets something that is already set. Delete one of the two, or if it "
                      "starts another formation, type that heading above it.");
  }
  if (const std::optional<int> opened = unclosed_block(lines);
      opened && *opened <= static_cast<int>(number)) {
    return {file, *opened,
            "These three quotes are never closed. Type them again, on a line after the map's last "
            "row."};
  }
  // Each value is parsed again to be judged, and nobody types a line this long.
  constexpr std::size_t kMaxExplainedBytes = 4000;
  const MaybeAdvice advice = line.size() > kMaxExplainedBytes ? std::nullopt : advice_on_line(line);
  return advice ? here(*advice) : explain_context(lines, number, file);
}

}  // namespace vedette::scenario
