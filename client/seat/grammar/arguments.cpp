#include "client/seat/grammar/arguments.h"

#include <algorithm>

#include "common/base/unicode.h"

namespace vedette::client {
namespace {

constexpr std::string_view kBlanks = " \t\r\n";

std::string loosely(std::string_view text) {
  return strip_accents(fold_case(text));
}

Strings starting_with(std::string_view typed, const Strings& names,
                      std::string (*key)(std::string_view)) {
  Strings matches = names;
  std::erase_if(matches, [&, start = key(typed)](const std::string& name) {
    return !key(name).starts_with(start);
  });
  return matches;
}

/// Tells whether the next apostrophe is a closing quote. If not, the first was part of a name, as
/// in 's-Hertogenbosch or 'Arry's gun.
bool closes_a_word(std::string_view rest) {
  std::size_t mark = rest.find('\'');
  while (mark != std::string_view::npos && mark > 0 && rest[mark - 1] == '\\') {
    mark = rest.find('\'', mark + 1);
  }
  return mark != std::string_view::npos && (mark + 1 == rest.size() || rest[mark + 1] == ',' ||
                                            kBlanks.find(rest[mark + 1]) != std::string_view::npos);
}

/// Reads from an opening quote to the closing one, or to the end. A backslash escapes either.
std::string read_quoted(std::string_view line, std::size_t& offset) {
  const char quote_mark = line[offset++];
  std::string text;
  for (; offset < line.size() && line[offset] != quote_mark; ++offset) {
    if (line[offset] == '\\' && offset + 1 < line.size() &&
        (line[offset + 1] == quote_mark || line[offset + 1] == '\\')) {
      ++offset;
    }
    text += line[offset];
  }
  offset = std::min(offset + 1, line.size());
  return text;
}

/// Prefers a whole name, then a whole alias, then the start of a name, and then the start of a word
/// of an alias.
std::string resolve_alias(std::string_view what, std::string_view typed, const Strings& names,
                          const Aliases& aliases) {
  if (aliases.empty() || typed.empty() || contains(texts_of(names, loosely), loosely(typed))) {
    return resolve_name(what, typed, names);
  }
  Strings whole;
  Strings begun;
  std::optional<Refusal> elsewhere;
  for (const auto& [alias, name] : aliases) {
    const bool is_whole = loosely(alias) == loosely(typed);
    if (contains(names, name) &&
        loosely(" " + alias).find(" " + loosely(typed)) != std::string::npos) {
      (is_whole ? whole : begun).push_back(name);
    } else if (is_whole) {
      elsewhere = refuse(Refusal::UNKNOWN_NAME, "{} plays {}, which is no {}.", alias, name, what);
    }
  }
  if (whole.empty() && elsewhere) {
    throw BadCommand{*elsewhere};
  }
  const Strings& meant = whole.empty() && names_starting_with(typed, names).empty() ? begun : whole;
  if (meant.size() > 1) {
    throw BadCommand{
        refuse(Refusal::AMBIGUOUS_NAME, "{} could be {}.", quote(typed), list_of(meant, "or"))};
  }
  return meant.empty() ? resolve_name(what, typed, names) : meant.front();
}

}  // namespace

std::string resolve_name(std::string_view what, std::string_view typed, const Strings& names) {
  if (contains(names, typed)) {
    return std::string{typed};
  }
  for (const auto key : {fold_case, loosely}) {
    if (const auto is_exact = [&](const std::string& name) { return key(name) == key(typed); };
        std::ranges::count_if(names, is_exact) == 1) {
      return *std::ranges::find_if(names, is_exact);
    }
  }
  for (const auto key : {fold_case, loosely}) {
    const Strings matches = typed.empty() ? Strings{} : starting_with(typed, names, key);
    if (matches.size() == 1) {
      return matches.front();
    }
    if (!matches.empty()) {
      throw BadCommand{
          refuse(Refusal::AMBIGUOUS_NAME, "{} could be {}.", quote(typed), list_of(matches, "or"))};
    }
  }
  throw BadCommand{refuse_unknown(what, typed, names)};
}

Strings names_starting_with(std::string_view typed, const Strings& names) {
  return starting_with(typed, names, loosely);
}

std::string as_typed(const std::string& name) {
  if (name.find_first_of(" \",") == std::string::npos && !name.starts_with('\'')) {
    return name;
  }
  std::string typed = "\"";
  for (const char character : name) {
    typed += character == '"' || character == '\\' ? std::string{'\\', character}
                                                   : std::string{character};
  }
  return typed + '"';
}

std::string name_from_typed(const std::string& typed) {
  std::size_t start = 0;
  return typed.starts_with('"') ? read_quoted(typed, start) : typed;
}

ArgumentReader::ArgumentReader(std::string_view line, Mode mode, std::span<const FormField> fields)
    : line_(encode(decode(line))), mode_(fields.empty() ? mode : Mode::kRun) {
  read_words(0, "");
  mode_ = mode;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    add_field(fields[index], index);
  }
  // Blank fields at the end are arguments that were left out.
  while (mode == Mode::kRun && !empty() && words_.back().field && words_.back().text.empty()) {
    first_blank_field_ = words_.back().field;
    words_.pop_back();
  }
}

void ArgumentReader::add_field(const FormField& field, std::size_t index) {
  const std::string value{trim(encode(decode(field.value)))};
  const auto add = [this, index](std::string text, bool is_keyword = false) {
    words_.push_back(
        {.text = std::move(text), .start = line_.size(), .quoted = !is_keyword, .field = index});
  };
  if (!field.prefix.empty()) {
    // A word that has a keyword of its own may be left out.
    if (field.type == FormField::Type::kWord && value.empty()) {
      return;
    }
    add(field.prefix, true);
  }
  if (field.type != FormField::Type::kList) {
    return add(is_chosen(field.type) ? name_from_typed(value) : value);
  }
  ArgumentReader list{value, Mode::kRun};
  list.words_.clear();
  list.read_words(0, ",");
  Strings name;
  for (const Word& word : list.words_) {
    if (word.quoted || word.text != ",") {
      name.push_back(word.text);
    } else {
      add(join(std::exchange(name, {}), " "));
      add(",", true);
    }
  }
  add(join(name, " "));
}

void ArgumentReader::read_words(std::size_t offset, std::string_view marks) {
  std::size_t last_end = 0;
  while ((offset = line_.find_first_not_of(kBlanks, offset)) != std::string::npos) {
    const std::size_t start = offset;

    const bool quoted =
        line_[start] == '"' ||
        (line_[start] == '\'' && closes_a_word(std::string_view{line_}.substr(start + 1)));
    if (!quoted) {
      offset = std::clamp(line_.find_first_of(std::string{kBlanks}.append(marks), start), start + 1,
                          line_.size());
      if (marks.find(line_[start]) != std::string_view::npos) {
        offset = start + 1;
      }
    }
    words_.push_back(
        {quoted ? read_quoted(line_, offset) : line_.substr(start, offset - start), start, quoted});
    last_end = offset;
  }
  if (mode_ == Mode::kNextArgument ||
      (mode_ == Mode::kComplete && (words_.size() == next_ || last_end < line_.size() ||
                                    (!marks.empty() && words_.back().text == marks)))) {
    words_.push_back({"", line_.size(), true});
  }
}

std::string ArgumentReader::joined(std::size_t count) const {
  return join(texts_of(std::span{words_}.subspan(next_, count), &Word::text), " ");
}

void ArgumentReader::offer(const Strings& candidates) {
  if (mode_ == Mode::kRun || empty()) {
    return;
  }
  const std::size_t left = words_.size() - next_;
  const Strings matches = starting_with(joined(left), candidates, loosely);
  if (left > 1 && (matches.empty() || mode_ == Mode::kNextArgument)) {
    return;
  }
  completion_ = {words_[next_].start, texts_of(matches, as_typed)};
  throw BadCommand{{}};
}

void ArgumentReader::expect(std::string_view what) {
  current_field_ = empty() ? first_blank_field_ : words_[next_].field;
  if (empty() || (mode_ == Mode::kRun && is_at_field() && peek().empty())) {
    throw usage_error(fmt::format("The {} is missing.", what));
  }
}

BadCommand ArgumentReader::usage_error(const std::string& message) const {
  return BadCommand{
      with_typing_advice(refuse(Refusal::BAD_REQUEST, "{}", message), "Type: {}", usage_)};
}

std::string ArgumentReader::word(std::string_view what, const Strings& suggestions) {
  offer(suggestions);
  expect(what);
  return words_[next_++].text;
}

std::size_t ArgumentReader::choice(std::string_view what, const Strings& choices) {
  const std::string typed = word(what, choices);
  if (starting_with(typed, choices, loosely).empty()) {
    throw usage_error(
        fmt::format("The {} must be {}, not {}.", what, list_of(choices, "or"), quote(typed)));
  }
  return static_cast<std::size_t>(std::ranges::find(choices, resolve_name(what, typed, choices)) -
                                  choices.begin());
}

bool ArgumentReader::accept(std::string_view keyword) {
  const bool present =
      !empty() && !words_[next_].quoted && lower_case(words_[next_].text) == keyword;
  next_ += present ? 1 : 0;
  return present;
}

std::string ArgumentReader::phrase(std::string_view what, const Strings& names,
                                   std::size_t reserve) {
  offer(names);
  expect(what);
  const auto is_exact = [&](std::size_t count) {
    return any_of(names, [typed = loosely(joined(count))](const std::string& name) {
      return loosely(name) == typed;
    });
  };
  std::size_t count = 1;
  for (std::size_t longer = 2; !words_[next_].quoted && next_ + longer <= words_.size(); ++longer) {
    if (words_[next_ + longer - 1].quoted ||
        starting_with(joined(longer), names, loosely).empty()) {
      break;
    }
    // An exact name gives way only to a longer exact one. A word that is owed to a later argument
    // is taken only to complete a name, so that the complaint is of what is missing.
    const bool owed = next_ + longer + reserve > words_.size();
    if (is_exact(count) ? is_exact(longer) && !owed : is_exact(longer) || !owed) {
      count = longer;
    }
  }
  std::string typed = joined(count);
  next_ += count;
  return typed;
}

std::string ArgumentReader::name(std::string_view what, const Strings& names, std::size_t reserve,
                                 const Aliases& aliases) {
  offer(names);
  Strings all = names;
  append(all, texts_of(aliases, &Aliases::value_type::first));
  return resolve_alias(what, phrase(what, all, reserve), names, aliases);
}

std::string ArgumentReader::last_name(std::string_view what, const Strings& names,
                                      const Aliases& aliases) {
  offer(names);
  expect(what);
  const std::size_t count = is_at_field() ? 1 : words_.size() - next_;
  const std::string typed = joined(count);
  next_ += count;
  return resolve_alias(what, typed, names, aliases);
}

Strings ArgumentReader::name_list(std::string_view what, const Strings& names,
                                  const Aliases& aliases) {
  // A form's list has been split at its commas already.
  if (!empty() && !words_.back().field) {
    const std::size_t start = words_[next_].start;
    words_.resize(next_);
    read_words(start, ",");
  }
  Strings list{name(what, names, 0, aliases)};
  while (accept(",")) {
    list.push_back(name(what, names, 0, aliases));
  }
  return list;
}

int ArgumentReader::number(std::string_view what, const Strings& suggestions) {
  const std::string typed = word(what, suggestions);
  if (const std::optional<int> value = parse_integer(typed)) {
    return *value;
  }
  throw usage_error(fmt::format("The {} must be a whole number, not {}.", what, quote(typed)));
}

Area ArgumentReader::area(const Board& board, const std::vector<Area>& suggestions) {
  return board.layout().grid() == nullptr ? named_place(board, suggestions)
                                          : cell(board, suggestions);
}

Area ArgumentReader::named_place(const Board& board, const std::vector<Area>& suggestions) {
  const Layout& layout = board.layout();
  const auto all_names = [&] {
    Strings names = board.names(layout.areas());
    for (const wire::Town& town : board.towns()) {
      if (!layout.parse(town.name())) {
        names.push_back(town.name());
      }
    }
    return names;
  };
  if (mode_ != Mode::kRun) {
    offer(suggestions.empty() ? all_names() : board.names(suggestions));
  }
  expect("place");
  // The usual case, which need not go through thousands of names.
  const std::size_t count = words_[next_].quoted ? 1 : words_.size() - next_;
  if (const std::optional<Area> area = layout.parse(joined(count))) {
    next_ += count;
    return *area;
  }
  const Strings names = all_names();
  const std::string typed = phrase("place", names, 0);
  if (names_starting_with(typed, names).empty()) {
    throw BadCommand{refuse(Refusal::NO_SUCH_AREA, "{} is not a place on this map.{}", quote(typed),
                            layout.naming_advice(typed))};
  }
  const std::string name = resolve_name("place", typed, names);
  const std::optional<Area> area = layout.parse(name);
  return area ? *area : find_by(board.towns(), &wire::Town::name, name)->area();
}

Area ArgumentReader::cell(const Board& board, const std::vector<Area>& suggestions) {
  const Strings towns = texts_of(board.towns(), &wire::Town::name);
  offer(suggestions.empty() ? towns : board.names(suggestions));
  expect("area");
  if (const std::optional<Area> area = board.layout().parse(words_[next_].text)) {
    // Only the whole name of a town such as "A1 Junction" is taken for more than an area.
    for (std::size_t count = 2; !is_at_field() && next_ + count <= words_.size() &&
                                !names_starting_with(joined(count), towns).empty();
         ++count) {
      if (contains(texts_of(towns, loosely), loosely(joined(count)))) {
        const std::string town = resolve_name("town", joined(count), towns);
        next_ += count;
        return find_by(board.towns(), &wire::Town::name, town)->area();
      }
    }
    ++next_;
    return *area;
  }
  const std::string typed = phrase("area", towns, 0);
  // A single letter is an area with its row left out, not the start of a town.
  if (character_count(typed) < 2 || starting_with(typed, towns, loosely).empty()) {
    throw BadCommand{refuse(Refusal::NO_SUCH_AREA, "{} is not an area or a town.{}{}", quote(typed),
                            board.layout().naming_advice(typed), suggestion(typed, towns))};
  }
  return find_by(board.towns(), &wire::Town::name, resolve_name("town", typed, towns))->area();
}

std::string ArgumentReader::rest() {
  if (empty()) {
    return "";
  }
  if (is_at_field()) {
    return words_[next_++].text;
  }
  const Word& first = words_[std::exchange(next_, words_.size())];
  return &first == &words_.back() && first.quoted
             ? first.text
             : std::string{trim(std::string_view{line_}.substr(first.start))};
}

std::string ArgumentReader::text(std::string_view what) {
  expect(what);
  return rest();
}

void ArgumentReader::finish() {
  if (!empty()) {
    current_field_ = words_[next_].field;
    throw usage_error(fmt::format("{} is one word too many.", quote(words_[next_].text)));
  }
}

}  // namespace vedette::client
